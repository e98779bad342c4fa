package dev.redlint.project.setup;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A {@code redis.conf} or {@code sentinel.conf}. */
public record ServerConfigFile(List<Directive> directives) {

    public List<Directive> all(String name) {
        return directives.stream().filter(each -> each.name().equals(name)).toList();
    }

    /** The line that counts, which is the last. */
    public @Nullable Directive last(String name) {
        List<Directive> all = all(name);
        return all.isEmpty() ? null : all.get(all.size() - 1);
    }

    /** Whether the line that counts has this first argument. */
    public boolean says(String name, String value) {
        Directive last = last(name);
        return last != null && last.argument(0).equals(value);
    }

    /** A line that a report may show, for a finding about the whole file. */
    public Directive firstWithoutSecret() {
        return directives.stream()
                .filter(each -> !each.name().matches(".*(pass|auth|user|rename|secret).*"))
                .findFirst()
                .orElse(directives.get(0));
    }

    public boolean isForSentinel() {
        return last("sentinel") != null;
    }

    /** Whether the command is renamed, or denied to the default user; true where the users are in another file. */
    public boolean closes(String command) {
        String name = command.toLowerCase(Locale.ROOT);
        return last("aclfile") != null
                || all("rename-command").stream()
                        .anyMatch(each -> each.argument(0).equals(name))
                || all("user").stream().anyMatch(user -> user.argument(0).equals("default") && !allows(user, name));
    }

    /** A user starts off and with no commands, and its rules apply from left to right. */
    private static boolean allows(Directive user, String command) {
        boolean on = false;
        boolean allowed = false;
        for (int i = 1; i < user.arguments().size(); i++) {
            String rule = user.argument(i).replace("allcommands", "+@all").replace("nocommands", "-@all");
            if (rule.equals("on") || rule.equals("off")) {
                on = rule.equals("on");
            } else if (rule.matches("[+-].+") && covers(rule.substring(1), command)) {
                allowed = rule.startsWith("+");
            }
        }
        return on && allowed;
    }

    private static boolean covers(String target, String command) {
        boolean admin = command.equals("monitor") || command.equals("shutdown");
        return switch (target) {
            case "@all", "@dangerous", "@slow" -> true;
            case "@admin" -> admin;
            case "@keyspace" -> !admin;
            case "@read" -> command.equals("keys");
            case "@write" -> command.startsWith("flush");
            default -> target.equals(command);
        };
    }
}
