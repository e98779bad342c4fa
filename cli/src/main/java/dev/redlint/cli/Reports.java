package dev.redlint.cli;

import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Format;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.TextReport;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the reports of a check go. Standard output gets the one that names no file, or else the text. */
final class Reports {
    static final Flag FORMAT = new Flag(
            "format",
            "NAME[=FILE]",
            String.join(", ", Names.all(Format.class)) + ". Repeatable.",
            Names.all(Format.class));
    static final Flag OUTPUT = new Flag("output", "FILE", "Write the report to this file.");

    private final Console console;
    private final Map<Path, Format> files = new LinkedHashMap<>();
    private final Format printed;

    Reports(Arguments arguments, Console console) {
        this.console = console;
        List<Format> unplaced = new ArrayList<>();
        for (String choice : arguments.has(FORMAT) ? arguments.values(FORMAT) : List.of("text")) {
            String[] nameAndFile = choice.split("=", 2);
            Format format = Format.parse(nameAndFile[0]);
            if (nameAndFile.length == 1) {
                unplaced.add(format);
            } else {
                place(format, nameAndFile[1]);
            }
        }
        if (unplaced.size() > 1) {
            Format last = unplaced.get(unplaced.size() - 1);
            throw new BadInputException("only one format can do without a file; give the others one, as in " + FORMAT
                    + " " + Names.of(last) + "=" + last.fileName());
        }
        Optional<String> output = arguments.value(OUTPUT);
        if (output.isPresent()) {
            if (unplaced.isEmpty()) {
                throw new BadInputException(OUTPUT + " has no report to take: each format names its own file");
            }
            place(unplaced.remove(0), output.get());
        }
        printed = unplaced.isEmpty() ? Format.TEXT : unplaced.get(0);
    }

    private void place(Format format, String file) {
        if (file.isBlank()) {
            throw new BadInputException("the file name of the " + Names.of(format) + " report is empty");
        }
        if (files.put(console.path(file).normalize(), format) != null) {
            throw new BadInputException("two reports would be written to " + file);
        }
    }

    void write(Result result) {
        TextReport text = new TextReport(console.terminal());
        boolean readable = printed == Format.TEXT;
        console.out()
                .print(
                        readable
                                ? text.findings(result.findings())
                                : printed.report().render(result));
        console.err().print(text.problems(result));
        PrintStream remarks = readable ? console.out() : console.err();
        remarks.print(text.notices(result) + text.summary(result));
        files.forEach((file, format) -> {
            format.report().write(result, file);
            remarks.print("Wrote " + Terminal.printable(console.name(file)) + ".\n");
        });
        remarks.print(nextStep(result));
    }

    private String nextStep(Result result) {
        if (!result.problems().isEmpty()) {
            return "Next: correct what the errors above name, or list those files under exclude in redlint.yml.\n";
        }
        Path root = result.project().root();
        String baseline = "redlint baseline"
                + (console.directory().equals(root) ? "" : " " + Terminal.printable(console.name(root)));
        if (!result.findings().isEmpty()) {
            boolean adopting = result.hidden().unchanged().isEmpty() && !new BaselineFile(root).exists();
            return "Next: \"redlint explain " + result.findings().get(0).ruleId() + "\" shows the fix"
                    + (adopting ? "; \"" + baseline + "\" accepts today's findings.\n" : ".\n");
        }
        return result.leftovers().staleEntries().isEmpty()
                ? ""
                : "Next: \"" + baseline + " --prune\" drops the stale entries.\n";
    }
}
