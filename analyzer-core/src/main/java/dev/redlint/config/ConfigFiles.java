package dev.redlint.config;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What a host knows about {@code redlint.yml} and the files that it extends, beyond what is on disk.
 *
 * @param artifacts the files of the rule sets that the build has fetched, by their coordinates
 * @param standIns texts that take the place of files; an empty one stands for no file
 */
public record ConfigFiles(Map<String, Path> artifacts, Map<Path, Optional<String>> standIns) {
    public static final ConfigFiles ON_DISK = new ConfigFiles(Map.of(), Map.of());

    boolean exists(Path file) {
        Optional<String> standIn = standIns.get(file);
        return standIn != null ? standIn.isPresent() : Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
}
