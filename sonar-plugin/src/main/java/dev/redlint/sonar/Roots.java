package dev.redlint.sonar;

import dev.redlint.config.Config;
import dev.redlint.project.source.ProjectRoot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Which project a scanned file belongs to. A scan is one project, unless it starts above several builds: then each
 * folder with a {@code redlint.yml} is one, so that it keeps the settings and the baseline that it has in its build.
 */
final class Roots {
    private final Path top;
    private final boolean single;
    private final Map<Path, Path> byFolder = new HashMap<>();

    Roots(Path base) {
        top = ProjectRoot.of(base);
        single = Stream.of(Config.FILE_NAME, "pom.xml", "settings.gradle", "settings.gradle.kts")
                .anyMatch(name -> Files.exists(top.resolve(name)));
    }

    Path of(Path path) {
        Path folder = path.getParent();
        if (single || folder == null || !folder.startsWith(top)) {
            return top;
        }
        Path root = byFolder.get(folder);
        if (root == null) {
            root = Files.exists(folder.resolve(Config.FILE_NAME)) ? folder : of(folder);
            byFolder.put(folder, root);
        }
        return root;
    }
}
