package dev.redlint.sonar;

import dev.redlint.project.build.GivenJars;
import dev.redlint.project.source.SourceModule;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sonar.api.scanner.ScannerSide;

/** The class path of each module of a scan. Only a module's own sensors see it, and they run before the project's. */
@ScannerSide
public final class ModuleJars {
    private final Map<Path, GivenJars> byFolder = new HashMap<>();
    private final Map<List<Path>, SourceModule> modules = new HashMap<>();

    void add(Path folder, List<Path> jars) {
        byFolder.put(folder, new GivenJars(jars));
    }

    /** A file's module, with the jars of the innermost scanned module around that file. */
    SourceModule moduleOf(Path file, SourceModule found) {
        for (Path folder = file; folder != null; folder = folder.getParent()) {
            GivenJars jars = byFolder.get(folder);
            if (jars != null) {
                return modules.computeIfAbsent(List.of(folder, found.directory()), key -> found.with(jars));
            }
        }
        return found;
    }
}
