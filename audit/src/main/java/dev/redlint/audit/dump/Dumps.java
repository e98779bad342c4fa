package dev.redlint.audit.dump;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Survey;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipException;

/** Reads dumps, such as those of a cluster's shards. One that cannot be read to its end fails them all. */
public final class Dumps {
    private final List<Path> files;
    private final Function<Path, String> names;

    public Dumps(List<Path> files, Function<Path, String> names) {
        this.files = files;
        this.names = names;
        for (int i = 0; i < files.size(); i++) {
            requireFile(files.get(i), files.subList(0, i), names.apply(files.get(i)));
        }
    }

    public Survey read(Census census) {
        List<String> skipped = new ArrayList<>();
        for (Path file : files) {
            if (!read(file, names.apply(file), census)) {
                skipped.add("the checksum of " + names.apply(file) + ": the server wrote none");
            }
        }
        return new Survey(files.stream().map(names).toList(), census.keys(), List.of(), skipped);
    }

    private static void requireFile(Path file, List<Path> earlier, String name) {
        try {
            if (Files.readAttributes(file, BasicFileAttributes.class).isDirectory()) {
                throw new BadInputException(
                        name + " is a folder; name the dumps in it, or give a project with --project");
            }
            for (Path other : earlier) {
                if (Files.isSameFile(file, other)) {
                    throw new BadInputException(name + " is given twice, so its keys would count twice");
                }
            }
        } catch (IOException e) {
            throw new BadInputException("read " + name, e);
        }
    }

    private static boolean read(Path file, String name, Census census) {
        long before = census.keys();
        try (Blocks blocks = new Blocks(file)) {
            Input in = new Input(blocks);
            try {
                return new DumpReader(in, Header.read(in, name), census).read();
            } catch (EOFException | DamageException | ZipException e) {
                String place = " at byte " + Wording.number(in.position()) + ", after "
                        + Wording.count(census.keys() - before, "key");
                throw new BadInputException(
                        e instanceof EOFException
                                ? name + " is cut off" + place + "; copy it again, once the server has finished saving"
                                : name + " is damaged" + place + ": " + e.getMessage());
            }
        } catch (IOException e) {
            throw new BadInputException("read " + name, e);
        }
    }
}
