package dev.redlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the artifacts that {@code redlint.yml} extends. Under the configuration cache nothing can be fetched while the
 * engine runs, so this looks for the one line beforehand. The engine reads the files properly, and names any fault.
 */
final class RuleSets {
    private static final Pattern EXTENDS = Pattern.compile("(?m)^\\W*?extends[\"']?\\s*:\\s*[\"']?([^\"'#\\r\\n]+)");
    private static final Pattern ARTIFACT = Pattern.compile("[\\w.-]+:[\\w.-]+:\\w[\\w.+-]*");
    private static final int LONGEST_CHAIN = 20;

    private RuleSets() {}

    /** The files that the project's repositories have, by their coordinates. */
    static Map<String, String> fetch(Project project) {
        Map<String, String> fetched = new TreeMap<>();
        File file = config(project.getRootDir());
        for (int i = 0; i < LONGEST_CHAIN && file != null && file.isFile(); i++) {
            Matcher line = EXTENDS.matcher(text(file).replaceAll("(?m)^\\W*#.*", ""));
            if (!line.find()) {
                break;
            }
            String name = line.group(1).trim();
            if (ARTIFACT.matcher(name).matches()) {
                file = resolve(project, name);
                if (file != null) {
                    fetched.put(name, file.getPath());
                }
            } else {
                file = new File(name).isAbsolute()
                        ? new File(name)
                        : new File(file.getParent(), name.replace('\\', '/'));
            }
        }
        return fetched;
    }

    private static File config(File folder) {
        File file = new File(folder, "redlint.yml");
        File parent = folder.getParentFile();
        return file.exists() || parent == null || new File(folder, ".git").exists() ? file : config(parent);
    }

    private static @Nullable File resolve(Project project, String coordinates) {
        Dependency dependency = project.getDependencies().create(coordinates + "@yml");
        return project
                .getConfigurations()
                .detachedConfiguration(dependency)
                .getIncoming()
                .artifactView(view -> view.lenient(true))
                .getFiles()
                .getFiles()
                .stream()
                .findFirst()
                .orElse(null);
    }

    private static String text(File file) {
        try {
            return new String(Files.readAllBytes(file.toPath()), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
