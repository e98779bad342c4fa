package dev.redlint.project.build;

import static dev.redlint.project.build.BuildText.matches;

import dev.redlint.project.build.Declarations.Conflicts;
import dev.redlint.project.build.Dependency.Scope;
import dev.redlint.project.build.GradleScript.Mention;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the scripts of one Gradle project declare. It takes them one by one, the nearest first. */
final class GradleProject {
    private static final String BOOT_PLUGIN = "org\\.springframework\\.boot(?:['\"]\\)?\\s*\\.?version\\W*?['\"]"
            + "|:spring-boot-gradle-plugin:|:(?=\\d))([^'\"]+)";
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]*)}|\\$([\\w.]*\\w)");

    private final Map<String, String> variables;
    private final Map<String, Dependency> dependencies = new LinkedHashMap<>();
    private final Map<String, String> forced = new HashMap<>();
    private final Map<String, String> managed = new HashMap<>();
    private final List<Dependency> boms = new ArrayList<>();
    private String boot = "";
    private boolean managesLikeMaven;

    GradleProject(Map<String, String> variables) {
        this.variables = variables;
    }

    void add(GradleScript script) {
        Map<String, Dependency> own = new LinkedHashMap<>();
        for (Mention mention : script.mentions()) {
            String before = mention.before().toLowerCase(Locale.ROOT);
            String version = filled(mention.version());
            Dependency found = dependency(mention, before, version.replace(VersionCatalog.STRICTLY, ""));
            if (before.contains("platform") || before.contains("mavenbom")) {
                boms.add(found);
            } else if (before.contains("force")) {
                forced.putIfAbsent(found.id(), found.version());
            } else if (List.of("dependency", "dependency(").contains(before.strip())) {
                managed.putIfAbsent(found.id(), found.version());
            } else if (!before.contains("classpath") && !before.contains("alias") && !before.contains("include")) {
                if (version.endsWith(VersionCatalog.STRICTLY) || mention.block().contains("strictly")) {
                    forced.putIfAbsent(found.id(), found.version());
                }
                own.merge(found.id(), found, GradleProject::both);
            }
        }
        own.forEach(dependencies::putIfAbsent);
    }

    private static Dependency both(Dependency one, Dependency other) {
        if (one.scope() == Scope.TEST || other.scope() == Scope.TEST) {
            return one.scope() == Scope.TEST ? other : one;
        }
        return one.withVersion(GradleScript.agreed(one.version(), other.version()));
    }

    private Dependency dependency(Mention mention, String before, String version) {
        List<String> exclusions = new ArrayList<>();
        String stated = version;
        if (!mention.block().isEmpty()) {
            for (String exclusion : matches(mention.block(), "exclude(.*)")) {
                exclusions.add(part(exclusion, "group") + ":" + part(exclusion, "module"));
            }
            for (String rich : matches(mention.block(), "(?:strictly|require)\\W+?['\"]([^'\"]*)")) {
                stated = filled(rich);
            }
        }
        Scope scope = before.contains("test") ? Scope.TEST : Scope.of("", before.contains("compileonly"));
        return new Dependency(mention.group(), mention.name(), stated, scope, true, exclusions, null);
    }

    private static String part(String exclusion, String name) {
        return matches(exclusion, name + "\\W+([\\w.-]+)").stream().findFirst().orElse("*");
    }

    void addProjectsAndFiles(GradleScript script, Path module, Path root) {
        for (String name : matches(
                script.text(),
                "(?i)(?<!test)(?:implementation|api|compile\\w*|runtime\\w*)\\W+" + BuildFile.GRADLE_PROJECT)) {
            dependencies.putIfAbsent(":" + name, Dependency.pom("", name, ""));
        }
        for (Path jar : script.files(module, root)) {
            Dependency file = GivenJars.describe(jar);
            dependencies.putIfAbsent(file.id(), file);
        }
    }

    void notePlugins(GradleScript script) {
        managesLikeMaven |= script.text().contains("io.spring.dependency-management");
        if (boot.isEmpty() && script.text().contains(SpringBoot.GROUP)) {
            boot = filled(
                    matches(script.text(), BOOT_PLUGIN).stream().findFirst().orElse(""));
        }
    }

    void lock(String lockFile) {
        for (String line : lockFile.lines()
                .filter(each -> each.contains("compileClasspath"))
                .toList()) {
            String[] parts = line.split("[:=]", 4);
            if (parts.length == 4) {
                forced.put(parts[0] + ":" + parts[1], parts[2]);
            }
        }
    }

    Declarations finish() {
        if (!boot.isEmpty()) {
            boms.add(SpringBoot.bom(boot));
        }
        // Spring Boot 1 applied the dependency management plugin by itself.
        boolean likeMaven = managesLikeMaven || boot.startsWith("1.");
        if (likeMaven) {
            SpringBoot.overrides(name -> variables.containsKey(name) ? filled(variables.get(name)) : null)
                    .forEach(managed::putIfAbsent);
        }
        return new Declarations(
                List.copyOf(dependencies.values()),
                forced,
                managed,
                boms,
                likeMaven ? Conflicts.NEAREST_WINS : Conflicts.HIGHEST_WINS);
    }

    /** Takes {@code ${rootProject.ext.jedis}} or {@code ${property("jedis")}} for the variable {@code jedis}. */
    private String filled(String text) {
        return !text.contains("$")
                ? text
                : REFERENCE.matcher(text).replaceAll(reference -> {
                    String expression = reference.group(1) != null ? reference.group(1) : reference.group(2);
                    String name = matches(expression, "['\"]([^'\"]+)").stream()
                            .findFirst()
                            .orElse(expression.substring(expression.lastIndexOf('.') + 1));
                    return Matcher.quoteReplacement(variables.getOrDefault(name, GradleScript.UNKNOWN));
                });
    }
}
