package dev.redlint.cli;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where a command's reports go. Standard output gets the one that names no file, or else the text. */
final class Destinations<F extends Enum<F>> {
    private final Console console;
    private final Map<Path, F> files = new LinkedHashMap<>();
    private final F printed;

    Destinations(F text, Function<F, String> fileName, Arguments arguments, Console console) {
        this.console = console;
        Flag flag = formatFlag(text.getDeclaringClass());
        List<F> unplaced = new ArrayList<>();
        for (String choice : arguments.has(flag) ? arguments.values(flag) : List.of(Names.of(text))) {
            String[] nameAndFile = choice.split("=", 2);
            F format = Names.parse(text.getDeclaringClass(), "format", nameAndFile[0]);
            if (nameAndFile.length == 1) {
                unplaced.add(format);
            } else {
                place(format, nameAndFile[1]);
            }
        }
        if (unplaced.size() > 1) {
            F last = unplaced.get(unplaced.size() - 1);
            throw new BadInputException("only one format can do without a file; give the others one, as in " + flag
                    + " " + Names.of(last) + "=" + fileName.apply(last));
        }
        Optional<String> output = arguments.value(Reports.OUTPUT);
        if (output.isPresent()) {
            if (unplaced.isEmpty()) {
                throw new BadInputException(Reports.OUTPUT + " has no report to take: each format names its own file");
            }
            place(unplaced.remove(0), output.get());
        }
        printed = unplaced.isEmpty() ? text : unplaced.get(0);
    }

    static Flag formatFlag(Class<? extends Enum<?>> formats) {
        List<String> names = Names.all(formats);
        return new Flag("format", "NAME[=FILE]", String.join(", ", names) + ". Repeatable.", names);
    }

    F printed() {
        return printed;
    }

    Map<Path, F> files() {
        return files;
    }

    private void place(F format, String file) {
        if (file.isBlank()) {
            throw new BadInputException("the file name of the " + Names.of(format) + " report is empty");
        }
        if (files.put(console.path(file).normalize(), format) != null) {
            throw new BadInputException("two reports would be written to " + file);
        }
    }
}
