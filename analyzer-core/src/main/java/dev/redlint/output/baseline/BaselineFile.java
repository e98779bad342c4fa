package dev.redlint.output.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The baseline as it is stored: sorted, one entry a line, and with no totals, so that git merges it well. */
public final class BaselineFile {
    public static final String NAME = "redlint-baseline.txt";
    private static final String VERSION = "1";
    private static final String HEADER = "redlint baseline, format ";
    private static final String LEGEND = "# file | rule | method | checksum of the code | key";
    private static final int MAX_BYTES = 32 << 20;

    private final Path file;

    public BaselineFile(Path root) {
        file = root.resolve(NAME);
    }

    public Path path() {
        return file;
    }

    public boolean exists() {
        return Files.exists(file);
    }

    /** The stored baseline, or an empty one where there is no file. */
    public Baseline read() {
        return exists() ? parse(lines()) : Baseline.EMPTY;
    }

    Baseline parse(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        boolean versioned = false;
        int number = 0;
        for (String text : lines) {
            number++;
            String line = (text.startsWith("\uFEFF") ? text.substring(1) : text).strip();
            if (line.isEmpty() || line.equals("#") || line.startsWith("# ")) {
                continue;
            }
            if (line.startsWith("<<<<<<<")) {
                throw damaged(number, "a merge conflict; keep the lines of both sides, then prune the baseline");
            }
            if (versioned) {
                entries.add(entry(line, number));
            } else {
                checkVersion(line, number);
                versioned = true;
            }
        }
        if (!versioned) {
            checkVersion("", 1);
        }
        return new Baseline(entries);
    }

    /** Replaces the file in one step, so that a reader or a crash never meets half of it. */
    public void write(Baseline baseline) {
        String text = baseline.entries().stream()
                .map(entry ->
                        String.join(" | ", entry.file(), entry.ruleId(), entry.method(), entry.code(), entry.key())
                                        .strip()
                                + "\n")
                .sorted()
                .collect(joining("", HEADER + VERSION + "\n" + LEGEND + "\n", ""));
        try {
            Path target = exists() ? file.toRealPath() : file;
            // Not createTempFile, whose files only their owner can read.
            Path draft = target.resolveSibling("." + NAME + "." + UUID.randomUUID());
            try {
                Files.write(draft, text.getBytes(UTF_8));
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException("write " + file, e);
        }
    }

    private List<String> lines() {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 32 MiB");
            }
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        }
    }

    private void checkVersion(String line, int number) {
        if (!line.startsWith(HEADER)) {
            throw damaged(
                    number, "expected \"" + HEADER + VERSION + "\"; restore the file, or delete it and write it again");
        }
        String version = line.substring(HEADER.length());
        if (!version.equals(VERSION)) {
            throw damaged(number, "this redlint reads format " + VERSION + ", not " + version + "; upgrade redlint");
        }
    }

    private Entry entry(String line, int number) {
        List<String> fields = Stream.of(line.split("\\|", 5)).map(String::strip).toList();
        if (fields.size() < 5 || !fields.get(3).matches("[0-9a-f]{8}")) {
            throw damaged(number, "expected \"" + LEGEND.substring(2) + "\"; restore the line or delete it");
        }
        return new Entry(fields.get(0), fields.get(1), fields.get(2), fields.get(3), fields.get(4));
    }

    private BadInputException damaged(int line, String message) {
        return new BadInputException(file + ":" + line + ": " + message);
    }
}
