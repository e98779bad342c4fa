package dev.redlint.sonar;

import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.ProjectRoot;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sonar.api.CoreProperties;
import org.sonar.api.batch.fs.FileSystem;
import org.sonar.api.batch.fs.InputFile;
import org.sonar.api.batch.sensor.SensorContext;
import org.sonar.api.config.Configuration;
import org.sonar.api.utils.WildcardPattern;

/** What the scanner has indexed, by the paths that the engine uses, and what the user has told it to leave out. */
final class ScannedFiles {
    private final Path base;
    private final Configuration settings;
    private final Map<Path, InputFile> files = new HashMap<>();

    ScannedFiles(SensorContext context) {
        FileSystem system = context.fileSystem();
        Path given = system.baseDir().toPath();
        base = ProjectRoot.real(given);
        settings = context.config();
        for (InputFile file : system.inputFiles(system.predicates().all())) {
            files.put(base.resolve(given.relativize(Path.of(file.uri()))).normalize(), file);
        }
    }

    Path base() {
        return base;
    }

    List<Path> mainJava() {
        return files.keySet().stream()
                .filter(path -> Discovery.isJava(path.toString()) && !isTest(path))
                .toList();
    }

    Optional<InputFile> at(Path path) {
        return Optional.ofNullable(files.get(path));
    }

    boolean isTest(Path path) {
        return at(path).filter(file -> file.type() == InputFile.Type.TEST).isPresent();
    }

    /** Where no charset is set, the scanner takes the platform's, which says nothing about the sources. */
    Optional<Charset> declaredCharset(Path path) {
        return at(path).filter(file -> settings.hasKey(CoreProperties.ENCODING_PROPERTY))
                .map(InputFile::charset);
    }

    /** Whether the user wants issues in a file. Scanners index every Java file in scope, but seldom the resources. */
    boolean isInScope(Path path) {
        if (files.containsKey(path)) {
            return !isTest(path);
        }
        return !Discovery.isJava(path.toString())
                && path.startsWith(base)
                && !matches(path, "sonar.exclusions")
                && !matches(path, "sonar.global.exclusions")
                && (settings.getStringArray("sonar.inclusions").length == 0 || matches(path, "sonar.inclusions"));
    }

    String nameOf(Path path) {
        return Discovery.nameOf(base, path);
    }

    private boolean matches(Path path, String setting) {
        return Stream.of(settings.getStringArray(setting))
                .anyMatch(pattern -> WildcardPattern.create(pattern).match(nameOf(path)));
    }
}
