package dev.redlint.project.build;

import static dev.redlint.project.build.BuildText.matches;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/** Gathers the scripts that set up a Gradle project, and what they declare. What only running them tells is unknown. */
final class GradleScripts {
    static final String PROPERTIES = "gradle.properties";
    static final String LOCK_FILE = "gradle.lockfile";
    static final String PROJECT = "project\\([^)]*?([\\w.-]+)['\"]";
    static final String STRICTLY = "!!";
    static final String UNKNOWN = "?";

    private static final String APPLIED = "apply\\W+from\\W+?(?:rootProject.file\\()?['\"](?:\\$[^/]*)?([^'\"]+)";
    private static final List<String> CONVENTION_FOLDERS = List.of(
            "buildSrc/src/main/groovy",
            "buildSrc/src/main/kotlin",
            "build-logic/src/main/groovy",
            "build-logic/src/main/kotlin");

    private final Path root;
    private final Map<Path, GradleScript> scripts = new HashMap<>();
    private final Map<Path, VersionCatalog> catalogs = new HashMap<>();

    GradleScripts(Path root) {
        this.root = root;
    }

    String groupOf(Path module) {
        return variables(module, scriptsAround(module)).getOrDefault("group", "");
    }

    Declarations declarationsOf(Path module) {
        List<List<GradleScript>> levels = scriptsAround(module);
        Map<String, String> variables = variables(module, levels);
        GradleProject project = new GradleProject(variables);
        for (int level = 0; level < levels.size(); level++) {
            for (GradleScript script : levels.get(level)) {
                if (level == 0 || levels.get(level).stream().anyMatch(GradleScript::configuresOthers)) {
                    project.add(script);
                }
                if (level == 0) {
                    project.addProjectsAndFiles(script, module, root);
                }
                project.notePlugins(script);
            }
        }
        project.lock(BuildText.read(module.resolve(LOCK_FILE)));
        return project.finish();
    }

    /** Two scripts, or two branches of one, that differ leave a value open. */
    static String agreed(String one, String other) {
        return one.equals(other) || other.isEmpty() ? one : one.isEmpty() ? other : UNKNOWN;
    }

    /** The module's folder and those above it, up to its build's settings. */
    private List<Path> folders(Path module) {
        List<Path> folders = new ArrayList<>(List.of(module));
        for (Path each = module; !each.equals(root) && !BuildFile.isGradleSettingsIn(each); folders.add(each)) {
            each = each.resolve("..").normalize();
        }
        return folders;
    }

    /** For each of those folders: its own scripts, and those that they apply. */
    private List<List<GradleScript>> scriptsAround(Path module) {
        List<Path> folders = folders(module);
        Path top = folders.get(folders.size() - 1);
        List<List<GradleScript>> levels = new ArrayList<>();
        for (Path folder : folders) {
            List<Path> files = new ArrayList<>();
            BuildFile.GRADLE_SCRIPTS.forEach(name -> files.add(folder.resolve(name)));
            BuildFile.GRADLE_SETTINGS.forEach(name -> files.add(folder.resolve(name)));
            List<GradleScript> level = new ArrayList<>();
            for (int i = 0; i < files.size(); i++) {
                if (files.get(i).toFile().isFile()) {
                    GradleScript script = scripts.computeIfAbsent(files.get(i), file -> read(file, top));
                    level.add(script);
                    applied(script, folder, top).stream()
                            .filter(file -> !files.contains(file))
                            .forEach(files::add);
                }
            }
            levels.add(level);
        }
        return levels;
    }

    private GradleScript read(Path file, Path top) {
        return GradleScript.of(
                BuildText.read(file),
                catalogs.computeIfAbsent(
                        top, key -> new VersionCatalog(BuildText.read(top.resolve(VersionCatalog.FILE)))));
    }

    private static List<Path> applied(GradleScript script, Path folder, Path top) {
        List<Path> files = new ArrayList<>();
        for (String name : script.text().contains("from") ? matches(script.text(), APPLIED) : List.<String>of()) {
            files.addAll(List.of(BuildFile.resolve(folder, name), BuildFile.resolve(top, name)));
        }
        for (String conventions : CONVENTION_FOLDERS) {
            LocalCaches.children(top.resolve(conventions).toFile()).stream()
                    .sorted()
                    .filter(file -> script.text()
                            .matches("(?s).*['\"`]"
                                    + Pattern.quote(file.getName().replaceFirst("\\.gradle(\\.kts)?$", ""))
                                    + "['\"`].*"))
                    .forEach(file -> files.add(file.toPath()));
        }
        return files;
    }

    /** The nearest definition of each. */
    private Map<String, String> variables(Path module, List<List<GradleScript>> levels) {
        Map<String, String> variables = new HashMap<>();
        List<Path> folders = folders(module);
        for (int level = levels.size() - 1; level >= 0; level--) {
            Properties properties = new Properties();
            try {
                properties.load(
                        new StringReader(BuildText.read(folders.get(level).resolve(PROPERTIES))));
            } catch (IOException | IllegalArgumentException e) {
                // Gradle refuses a malformed escape too. The variables after it stay unknown.
            }
            properties.forEach((name, value) ->
                    variables.put(name.toString(), value.toString().strip()));
            levels.get(level).forEach(script -> variables.putAll(script.variables()));
        }
        return variables;
    }
}
