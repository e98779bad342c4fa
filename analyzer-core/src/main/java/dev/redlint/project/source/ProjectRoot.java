package dev.redlint.project.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the project that a file or folder is part of. The search never leaves a git repository. */
public final class ProjectRoot {
    private static final String CONFIG = "redlint.yml";

    private ProjectRoot() {}

    /**
     * The nearest folder with a {@code redlint.yml}, else the top of the build that the path belongs to, else the
     * folder in which its packages start.
     */
    public static Path of(Path path) {
        Path start = real(path);
        Path folder = Files.isDirectory(start) ? start : Objects.requireNonNull(start.getParent());
        List<Path> upwards = upwards(folder);
        for (Path candidate : upwards) {
            if (Files.exists(candidate.resolve(CONFIG))) {
                return candidate;
            }
        }
        Path top = null;
        for (Path candidate : upwards) {
            if (!BuildFile.isIn(candidate)) {
                continue;
            }
            if (top == null && !holdsSources(candidate, folder)) {
                break;
            }
            if (top == null || holdsModule(candidate, top)) {
                top = candidate;
            }
        }
        return top != null ? top : withoutBuild(start, upwards);
    }

    /** The top of the git repository around a folder, or the folder itself where there is none. */
    public static Path repository(Path folder) {
        List<Path> upwards = upwards(folder);
        Path last = upwards.get(upwards.size() - 1);
        return Files.exists(last.resolve(".git")) ? last : folder;
    }

    /** The one spelling of a path that the user gave. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new BadInputException("read " + path, e);
        }
    }

    private static List<Path> upwards(Path folder) {
        List<Path> folders = new ArrayList<>();
        for (Path each = folder; each != null; each = each.getParent()) {
            folders.add(each);
            if (Files.exists(each.resolve(".git"))) {
                break;
            }
        }
        return folders;
    }

    private static boolean holdsSources(Path build, Path folder) {
        if (folder.equals(build)
                || folder.startsWith(build.resolve("src"))
                || Zone.of(build, folder) == Zone.TEST
                || Zone.of(build, folder) == Zone.GENERATED) {
            return true;
        }
        BuildFile file = BuildFile.read(build);
        return Stream.concat(file.modules().stream(), file.sources().stream())
                .anyMatch(part -> !part.equals(build) && (part.startsWith(folder) || folder.startsWith(part)));
    }

    private static boolean holdsModule(Path build, Path module) {
        if (!BuildFile.isPomIn(module)) {
            // Gradle's own rule: a project belongs to the nearest settings file.
            return !BuildFile.isGradleSettingsIn(module) && BuildFile.isGradleSettingsIn(build);
        }
        BuildFile outer = BuildFile.read(build);
        return outer.modules().contains(module)
                || BuildFile.read(module).parent().equals(outer.name());
    }

    private static Path withoutBuild(Path start, List<Path> upwards) {
        for (Path candidate : upwards) {
            if (start.startsWith(candidate.resolve("src/main")) || start.startsWith(candidate.resolve("src/test"))) {
                return candidate;
            }
        }
        Path root = upwards.size() == 1 ? start : packageRoot(start).orElse(start);
        return upwards.contains(root) ? root : upwards.get(0);
    }

    /** Where the package of the first Java file starts, if its folders follow its package. */
    private static Optional<Path> packageRoot(Path start) {
        try (Stream<Path> paths = Files.walk(start)) {
            Optional<Path> first = paths.filter(path -> Discovery.isJava(path.toString()) && Files.isRegularFile(path))
                    .findFirst();
            if (first.isEmpty()) {
                return first;
            }
            Matcher declaration = Pattern.compile("(?m)^\\W*package\\s+([\\w.]+)\\s*;")
                    .matcher(new String(Files.readAllBytes(first.get()), UTF_8));
            if (!declaration.find()) {
                return Optional.empty();
            }
            Path packages = Path.of(declaration.group(1).replace('.', '/'));
            return Optional.ofNullable(first.get().getParent())
                    .filter(folder -> folder.endsWith(packages))
                    .map(folder -> folder.resolve("../".repeat(packages.getNameCount()))
                            .normalize());
        } catch (IOException | UncheckedIOException e) {
            // Discovery meets the same fault, and names it.
            return Optional.empty();
        }
    }
}
