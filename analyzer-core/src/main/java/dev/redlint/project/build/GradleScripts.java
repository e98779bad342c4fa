package dev.redlint.project.build;

import static dev.redlint.project.build.BuildText.matches;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the scripts that set up a Gradle project, and what they declare. What only running them tells is unknown. */
final class GradleScripts {

    private static final String APPLIED = "apply\\W+from\\W+?(?:rootProject.file\\()?['\"](?:\\$[^/]*)?([^'\"]+)";
    private static final List<String> CONVENTION_FOLDERS = List.of(
            "buildSrc/src/main/groovy",
            "buildSrc/src/main/kotlin",
            "build-logic/src/main/groovy",
            "build-logic/src/main/kotlin");

    private final Path root;
    private final Map<Path, GradleScript> scripts = new HashMap<>();
    private final Map<Path, Folder> folders = new HashMap<>();

    /**
     * A folder of a build.
     *
     * @param scripts its own, and those that they apply
     * @param variables the nearest definition of each, here or above
     * @param outer null at the top of the build
     */
    private record Folder(
            List<GradleScript> scripts,
            Map<String, String> variables,
            Build build,
            @Nullable Folder outer) {}

    /** What the projects below one settings file share. The convention scripts go by their plugin ids. */
    private record Build(Path top, VersionCatalog catalog, Map<String, Path> conventions) {}

    GradleScripts(Path root) {
        this.root = root;
    }

    String groupOf(Path module) {
        return folder(module).variables.getOrDefault("group", "");
    }

    Declarations declarationsOf(Path module) {
        Folder own = folder(module);
        GradleProject project = new GradleProject(own.variables);
        own.scripts.forEach(script -> project.addProjectsAndFiles(script, module, own.build.top));
        own.scripts.forEach(project::add);
        own.scripts.forEach(project::notePlugins);
        for (Folder each = own.outer; each != null; each = each.outer) {
            if (each.scripts.stream().anyMatch(GradleScript::configuresOthers)) {
                each.scripts.forEach(project::add);
            }
            each.scripts.forEach(project::notePlugins);
        }
        project.lock(BuildText.read(module.resolve(BuildFile.GRADLE_LOCK)));
        return project.finish();
    }

    private Folder folder(Path path) {
        Folder known = folders.get(path);
        if (known == null) {
            boolean isTop = path.equals(root) || BuildFile.isGradleSettingsIn(path);
            Folder outer = isTop ? null : folder(Objects.requireNonNull(path.getParent()));
            Build build = outer == null ? build(path) : outer.build;
            List<GradleScript> own = scriptsIn(path, build);
            Map<String, String> variables = new HashMap<>(outer == null ? Map.of() : outer.variables);
            variables.putAll(properties(path.resolve(BuildFile.GRADLE_PROPERTIES)));
            own.forEach(script -> variables.putAll(script.variables()));
            known = new Folder(own, variables, build, outer);
            folders.put(path, known);
        }
        return known;
    }

    private static Build build(Path top) {
        Map<String, Path> conventions = new TreeMap<>();
        for (String folder : CONVENTION_FOLDERS) {
            for (File file : LocalCaches.children(top.resolve(folder).toFile())) {
                int ending = file.getName().lastIndexOf(".gradle");
                if (ending > 0) {
                    conventions.put(file.getName().substring(0, ending), file.toPath());
                }
            }
        }
        return new Build(top, new VersionCatalog(BuildText.read(top.resolve(VersionCatalog.FILE))), conventions);
    }

    private List<GradleScript> scriptsIn(Path folder, Build build) {
        Deque<Path> files = new ArrayDeque<>();
        BuildFile.GRADLE_SCRIPTS.forEach(name -> files.add(folder.resolve(name)));
        BuildFile.GRADLE_SETTINGS.forEach(name -> files.add(folder.resolve(name)));
        Map<Path, GradleScript> found = new LinkedHashMap<>();
        while (!files.isEmpty()) {
            Path file = files.remove();
            if (!found.containsKey(file) && file.toFile().isFile()) {
                GradleScript script =
                        scripts.computeIfAbsent(file, key -> GradleScript.of(BuildText.read(file), build.catalog));
                found.put(file, script);
                files.addAll(applied(script.text(), folder, build));
            }
        }
        return List.copyOf(found.values());
    }

    private static List<Path> applied(String script, Path folder, Build build) {
        List<Path> files = new ArrayList<>();
        for (String name : matches(script, APPLIED)) {
            files.addAll(List.of(BuildFile.resolve(folder, name), BuildFile.resolve(build.top, name)));
        }
        build.conventions.forEach((id, file) -> {
            if (Stream.of("'", "\"", "`").anyMatch(quote -> script.contains(quote + id + quote))) {
                files.add(file);
            }
        });
        return files;
    }

    private static Map<String, String> properties(Path file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(BuildText.read(file)));
        } catch (IOException | IllegalArgumentException e) {
            // Gradle refuses a malformed escape too. The variables after it stay unknown.
        }
        Map<String, String> variables = new HashMap<>();
        properties.forEach(
                (name, value) -> variables.put(name.toString(), value.toString().strip()));
        return variables;
    }
}
