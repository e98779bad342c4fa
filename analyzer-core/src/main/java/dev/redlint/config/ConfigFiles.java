package dev.redlint.config;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a host knows about {@code redlint.yml} and the files that it extends, beyond what is on disk.
 *
 * @param artifacts has the build fetch a rule set, by its coordinates
 * @param standIns texts that take the place of files; an empty one stands for no file
 */
public record ConfigFiles(Function<String, Optional<Path>> artifacts, Map<Path, Optional<String>> standIns) {
    public static final ConfigFiles ON_DISK = new ConfigFiles(Map.of());

    /** For a host that has no build to ask. */
    public ConfigFiles(Map<Path, Optional<String>> standIns) {
        this(coordinates -> Optional.empty(), standIns);
    }

    boolean exists(Path file) {
        Optional<String> standIn = standIns.get(file);
        return standIn != null ? standIn.isPresent() : Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
}
