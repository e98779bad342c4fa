package dev.redlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.bridge.BuildModule;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Where a check looked, and the sizes and times of the files there. The engine reads files that no source set names,
 * such as a {@code redis.conf}. As a declared input, the whole tree would overlap other tasks' outputs, which Gradle refuses.
 *
 * <p>The first line is the digest. Each other has {@code +} and a path to walk, or {@code -} and a folder to leave out.
 */
final class Receipt {
    private final Path file;

    Receipt(File file) {
        this.file = file.toPath();
    }

    /** A file that changed after {@code start} may have been read before the change, so then the receipt never holds. */
    void write(List<String> inputs, List<BuildModule> modules, long start) {
        SortedSet<String> places = new TreeSet<>();
        inputs.forEach(input -> places.add("+" + input));
        try {
            for (BuildModule module : modules) {
                module.jars.forEach(jar -> places.add("+" + jar));
                places.add("-" + new File(module.buildDirectory).getCanonicalPath());
            }
            List<String> lines = new ArrayList<>(places);
            Stamps stamps = new Stamps(lines);
            lines.add(0, stamps.newest < start ? stamps.digest() : "");
            Files.write(file, lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean holds() {
        try {
            List<String> lines = Files.readAllLines(file);
            return !lines.isEmpty() && lines.get(0).equals(new Stamps(lines.subList(1, lines.size())).digest());
        } catch (IOException e) {
            return false;
        }
    }

    private static final class Stamps extends SimpleFileVisitor<Path> {
        private final Set<Path> walked = new HashSet<>();
        private final Set<Path> leftOut = new HashSet<>();
        private final SortedSet<String> stamps = new TreeSet<>();
        private final List<Path> starts = new ArrayList<>();
        private long newest;

        Stamps(List<String> places) throws IOException {
            places.forEach(place -> (place.startsWith("+") ? starts : leftOut).add(Paths.get(place.substring(1))));
            for (Path start : starts) {
                Files.walkFileTree(start, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
            }
        }

        String digest() {
            return UUID.nameUUIDFromBytes(stamps.toString().getBytes(UTF_8)).toString();
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !isPassedOver(folder) && walked.add(folder)
                    ? FileVisitResult.CONTINUE
                    : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path each, BasicFileAttributes attributes) {
            if (!isPassedOver(each)) {
                stamps.add(each + " " + attributes.size() + " " + attributes.lastModifiedTime());
                newest = Math.max(newest, attributes.lastModifiedTime().toMillis());
            }
            return FileVisitResult.CONTINUE;
        }

        /** A file that is missing has no stamp, and gains one when it appears. */
        @Override
        public FileVisitResult visitFileFailed(Path each, IOException failure) {
            return FileVisitResult.CONTINUE;
        }

        private boolean isPassedOver(Path path) {
            String name = String.valueOf(path.getFileName());
            boolean unread = name.startsWith(".") || name.equals("node_modules") || name.endsWith(".log");
            return (unread || leftOut.contains(path)) && !starts.contains(path);
        }
    }
}
