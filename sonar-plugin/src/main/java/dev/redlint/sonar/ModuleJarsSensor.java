package dev.redlint.sonar;

import dev.redlint.project.source.Discovery;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sonar.api.batch.sensor.Sensor;
import org.sonar.api.batch.sensor.SensorContext;
import org.sonar.api.batch.sensor.SensorDescriptor;
import org.sonar.api.utils.WildcardPattern;

/** Notes each module's {@code sonar.java.libraries}. */
public final class ModuleJarsSensor implements Sensor {
    private static final Logger LOG = LoggerFactory.getLogger(ModuleJarsSensor.class);

    private final ModuleJars jars;

    public ModuleJarsSensor(ModuleJars jars) {
        this.jars = jars;
    }

    @Override
    public void describe(SensorDescriptor descriptor) {
        descriptor.name("redlint class path").onlyOnLanguage(RuleRepository.LANGUAGE);
    }

    @Override
    public void execute(SensorContext context) {
        try {
            Path base = context.fileSystem().baseDir().toPath().toRealPath();
            List<Path> entries = new ArrayList<>();
            for (String entry : context.config().getStringArray("sonar.java.libraries")) {
                entries.addAll(expand(base, entry.replace('\\', '/')));
            }
            jars.add(base, entries);
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            // Whatever a sensor throws ends the user's whole scan.
            LOG.warn(
                    "redlint cannot read sonar.java.libraries, and takes the libraries from the build files: {}",
                    e.toString());
        }
    }

    /** An entry is a jar, a folder of jars, or a pattern such as {@code lib/*.jar}. */
    private static List<Path> expand(Path base, String entry) throws IOException {
        int star = entry.indexOf('*');
        int split = star < 0 ? entry.length() : entry.lastIndexOf('/', star) + 1;
        Path start = base.resolve(entry.substring(0, split));
        if (!Files.isDirectory(start)) {
            return List.of(start);
        }
        WildcardPattern pattern = WildcardPattern.create(star < 0 ? "*.jar" : entry.substring(split));
        try (Stream<Path> files = Files.walk(start, star < 0 ? 1 : Integer.MAX_VALUE)) {
            return files.filter(file -> pattern.match(Discovery.nameOf(start, file)))
                    .sorted()
                    .toList();
        }
    }
}
