package dev.redlint.project.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gradle's {@code libs.versions.toml}. Every run on such a project reads it, and a TOML parser would take a fifth of
 * that run to load, so its four flat tables are searched as the scripts are.
 */
final class VersionCatalog {
    static final String STRICTLY = "!!";
    static final String FILE = "gradle/libs.versions.toml";

    private static final Pattern ENTRY =
            Pattern.compile("(?m)^[ \\t]*(?:\\[(\\w+)]|[\"']?([\\w.-]+)[\"']?[ \\t]*=[ \\t]*(\\[[^]]*]|[^#\\r\\n]*))");
    private static final Pattern FIELD = Pattern.compile("([\\w.]+)\\s*=\\s*[\"']([^\"']*)");
    private static final String STRING = "[\"']([^\"']*)[\"']";

    /** As written, by table and accessor, as in {@code libraries.spring.data}. */
    private final Map<String, String> entries = new HashMap<>();

    VersionCatalog(String toml) {
        String table = "";
        for (Matcher entry = ENTRY.matcher(toml); entry.find(); ) {
            if (entry.group(1) != null) {
                table = entry.group(1);
            } else {
                entries.put(key(table, entry.group(2)), entry.group(3));
            }
        }
    }

    /**
     * What a script means by {@code libs.jedis}, {@code libs.bundles.redis}, {@code libs.plugins.boot} or
     * {@code libs.versions.jedis}: notations as in {@code group:name:version}, or the bare version.
     */
    List<String> notations(String accessor) {
        String[] parts = accessor.split("\\.", 2);
        boolean qualified =
                parts.length == 2 && List.of("versions", "bundles", "plugins").contains(parts[0]);
        String entry = entries.get(qualified ? key(parts[0], parts[1]) : key("libraries", accessor));
        if (entry == null) {
            return List.of();
        }
        if (!parts[0].equals("bundles")) {
            return List.of(notation(entry));
        }
        List<String> members = new ArrayList<>();
        for (String alias : BuildText.matches(entry, STRING)) {
            members.add(notation(entries.getOrDefault(key("libraries", alias), "")));
        }
        return members;
    }

    private String notation(String entry) {
        if (!entry.startsWith("{")) {
            return String.join("", BuildText.matches(entry, STRING));
        }
        Map<String, String> fields = new HashMap<>();
        FIELD.matcher(entry)
                .results()
                .forEach(field -> fields.put(field.group(1).replace("version.", ""), field.group(2)));
        String owner = fields.containsKey("group")
                ? fields.get("group") + ":" + fields.get("name")
                : fields.getOrDefault("module", fields.getOrDefault("id", ""));
        return owner.isEmpty() ? version(fields) : owner + ":" + referred(fields);
    }

    private String referred(Map<String, String> fields) {
        String reference = fields.get("ref");
        return reference == null ? version(fields) : notation(entries.getOrDefault(key("versions", reference), ""));
    }

    private static String version(Map<String, String> fields) {
        String strict = fields.get("strictly");
        if (strict != null) {
            return fields.getOrDefault("prefer", strict) + STRICTLY;
        }
        return fields.getOrDefault("version", fields.getOrDefault("require", fields.getOrDefault("prefer", "")));
    }

    private static String key(String table, String alias) {
        return table + "." + alias.replace('-', '.').replace('_', '.').toLowerCase(Locale.ROOT);
    }
}
