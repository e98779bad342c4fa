package dev.redlint.program.naming;

import java.util.regex.Pattern;

/** What the first word of a mapper's method suggests that its statement does. */
public final class Verbs {
    private static final Pattern DELETES = verbs("delete|remove|del|clear|purge");
    private static final Pattern INSERTS = verbs("insert|add|create");
    private static final Pattern UPDATES = verbs("update|edit|modify|save|upsert|reset|set");

    private Verbs() {}

    public static boolean deletes(String method) {
        return DELETES.matcher(method).lookingAt();
    }

    public static boolean inserts(String method) {
        return INSERTS.matcher(method).lookingAt();
    }

    public static boolean updates(String method) {
        return UPDATES.matcher(method).lookingAt();
    }

    private static Pattern verbs(String choices) {
        return Pattern.compile("(?i:batch)?(?i:" + choices + ")(?![a-z])");
    }
}
