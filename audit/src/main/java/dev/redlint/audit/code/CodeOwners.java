package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.config.Glob;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.ProjectRoot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The repository's CODEOWNERS. The last line that matches a file wins, within each of GitLab's sections. */
final class CodeOwners {
    private static final List<String> FILES =
            List.of(".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS");
    private static final Pattern SECTION = Pattern.compile("\\^?\\[([^]]+)](?:\\[\\d+])?(\\s.*|)");

    private final Path projectFolder;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, List<String>> known = new HashMap<>();

    private record Line(String section, Glob glob, List<String> owners) {
        /** Unlike in {@code .gitignore}, {@code docs/*} does not reach into subfolders. */
        boolean matches(Path file) {
            Path folder = file.getParent();
            return glob.matches(file) && !(glob.toString().endsWith("/*") && folder != null && glob.matches(folder));
        }
    }

    private CodeOwners(Path projectFolder) {
        this.projectFolder = projectFolder;
    }

    static CodeOwners of(Path root) {
        Path repository = ProjectRoot.repository(root);
        CodeOwners owners = new CodeOwners(repository.relativize(root));
        FILES.stream()
                .map(repository::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(owners::read);
        return owners;
    }

    /** The owners of a file, given from the project's root. */
    List<String> ownersOf(String file) {
        return lines.isEmpty() ? List.of() : known.computeIfAbsent(file, this::find);
    }

    private List<String> find(String file) {
        Path path = projectFolder.resolve(file);
        Map<String, List<String>> bySection = new LinkedHashMap<>();
        lines.stream().filter(line -> line.matches(path)).forEach(line -> bySection.put(line.section, line.owners));
        return bySection.values().stream().flatMap(List::stream).distinct().toList();
    }

    private void read(Path file) {
        String text;
        try {
            text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        }
        String section = "";
        List<String> defaults = List.of();
        for (String whole : text.lines().toList()) {
            String line = whole.replaceFirst("(^|\\s)#.*", "").strip();
            Matcher heading = SECTION.matcher(line);
            if (heading.matches()) {
                section = heading.group(1).toLowerCase(Locale.ROOT);
                defaults = words(heading.group(2));
            } else if (!line.isEmpty()) {
                List<String> words = words(line);
                add(section, words.get(0), words.size() > 1 ? words.subList(1, words.size()) : defaults);
            }
        }
    }

    private void add(String section, String pattern, List<String> owners) {
        try {
            lines.add(new Line(section, new Glob(pattern.equals("/") ? "*" : pattern), owners));
        } catch (BadInputException invalid) {
            // GitHub skips such a line too.
        }
    }

    private static List<String> words(String line) {
        return Pattern.compile("(?<!\\\\)\\s+")
                .splitAsStream(line)
                .filter(word -> !word.isEmpty())
                .map(word -> word.replace("\\ ", " "))
                .toList();
    }
}
