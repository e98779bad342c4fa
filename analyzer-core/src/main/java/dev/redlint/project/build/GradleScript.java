package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One Groovy or Kotlin script, searched for the usual ways to write a dependency and a variable.
 *
 * @param text without comments, and with the version catalog's entries and map notations spelled out as strings
 */
record GradleScript(String text, List<Mention> mentions, Map<String, String> variables) {
    static final String UNKNOWN = "?";

    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(\"[^\"\\r\\n]*\"|'[^'\\r\\n]*')|//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern ACCESSOR =
            Pattern.compile("(?<![\\w/'\"])libs\\.([\\w.]*?\\w)(?:\\.get\\(\\)|(?![\\w.]))");
    private static final Pattern MAP_NOTATION =
            Pattern.compile("group\\s*[:=]\\s*['\"]([\\w.-]+)['\"]\\s*,\\s*name\\s*[:=]\\s*['\"]([\\w.-]+)['\"]"
                    + "(?:\\s*,\\s*version\\s*[:=]\\s*(?:['\"]([^'\"]*)['\"]|([\\w.]+)))?");
    private static final Pattern NOTATION = Pattern.compile(
            "['\"]([\\w.-]+):([\\w.-]+)(?::((?:\\$\\{[^}\\r\\n]*}|[^'\":@\\r\\n])*+)[^'\"\\r\\n]*)?['\"]"
                    + "(\\s*\\+)?(?:\\)?\\s*\\{([^{}]*+(?:\\{[^{}]*+}[^{}]*+)?)})?");
    private static final Pattern VARIABLE = Pattern.compile(
            "(?<![\\w.-])(?:ext\\.|project\\.)*+([\\w.-]++)(?:['\"]\\s*,|['\"]?]?\\s*[=:]|\\s+by\\s+extra\\(|(?<=group))"
                    + "\\s*['\"]([^'\"\\r\\n]*)['\"]");

    /**
     * A library in the text.
     *
     * @param before the start of its line, which holds the configuration
     * @param version may be empty or hold a variable
     * @param block what follows it in braces
     */
    record Mention(String before, String group, String name, String version, String block) {}

    static GradleScript of(String source, VersionCatalog catalog) {
        String text = STRING_OR_COMMENT.matcher(source).replaceAll("$1");
        if (text.contains("libs.")) {
            text = ACCESSOR.matcher(text).replaceAll(accessor -> spelledOut(accessor, catalog));
            // A version from the catalog inside a string.
            text = text.replaceAll("\\$\\{'([^']*)'}", "$1");
        }
        text = MAP_NOTATION.matcher(text).replaceAll(GradleScript::asString);
        List<Mention> mentions = new ArrayList<>();
        for (Matcher found = NOTATION.matcher(text); found.find(); ) {
            mentions.add(new Mention(
                    text.substring(text.lastIndexOf('\n', found.start()) + 1, found.start()),
                    found.group(1),
                    found.group(2),
                    found.group(4) != null ? UNKNOWN : orEmpty(found.group(3)),
                    orEmpty(found.group(5))));
        }
        Map<String, String> variables = new HashMap<>();
        VARIABLE.matcher(text)
                .results()
                .forEach(found -> variables.merge(found.group(1), found.group(2), GradleScript::agreed));
        return new GradleScript(text, mentions, variables);
    }

    /** Whether it may set up other projects than its own. */
    boolean configuresOthers() {
        return text.contains("subprojects") || text.contains("allprojects") || text.contains("configure(");
    }

    /** The jars that it takes from folders of the project. */
    List<Path> files(Path module, Path root) {
        List<Path> jars = new ArrayList<>();
        for (String arguments : text.contains("file")
                ? BuildText.matches(text, "(?i)(?:implementation|api|compile\\w*)\\W+(?:files|fileTree)\\((.*)")
                : List.<String>of()) {
            for (String name : BuildText.matches(arguments, "['\"]([^'\"]+)['\"]")) {
                Path path = BuildFile.resolve(
                        name.contains("root") && name.contains("$") ? root : module,
                        name.replaceFirst("^\\$[^/]*", ""));
                jars.add(path);
                LocalCaches.children(path.toFile()).stream().sorted().forEach(child -> jars.add(child.toPath()));
            }
        }
        jars.removeIf(
                path -> !path.toString().endsWith(".jar") || !path.toFile().isFile());
        return jars;
    }

    private static String spelledOut(MatchResult accessor, VersionCatalog catalog) {
        List<String> notations = catalog.notations(accessor.group(1));
        return Matcher.quoteReplacement(
                notations.isEmpty() ? accessor.group() : "'" + String.join("', '", notations) + "'");
    }

    private static String asString(MatchResult map) {
        String version = map.group(4) != null ? "${" + map.group(4) + "}" : orEmpty(map.group(3));
        return Matcher.quoteReplacement("'" + map.group(1) + ":" + map.group(2) + ":" + version + "'");
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }

    /** Two scripts, or two branches of one, that differ leave a value open. */
    static String agreed(String one, String other) {
        return one.equals(other) || other.isEmpty() ? one : one.isEmpty() ? other : UNKNOWN;
    }
}
