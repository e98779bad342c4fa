package dev.redlint.cli;

import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.FindingGroup;
import dev.redlint.output.report.Format;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.TextReport;
import java.io.PrintStream;
import java.nio.file.Path;

/** Writes the reports of a check. */
final class Reports {
    static final Flag FORMAT = Destinations.formatFlag(Format.class);
    static final Flag OUTPUT = new Flag("output", "FILE", "Write the report to this file.");
    static final Flag STATISTICS =
            new Flag("statistics", "", "Show the counts by rule and module, and not the findings.");
    static final Flag VERBOSE = new Flag("verbose", "", "List every place that was not checked.");

    private final Console console;
    private final boolean statistics;
    private final boolean verbose;
    private final Destinations<Format> destinations;

    Reports(Arguments arguments, Console console) {
        this.console = console;
        statistics = arguments.has(STATISTICS);
        verbose = arguments.has(VERBOSE);
        destinations = new Destinations<>(Format.TEXT, Format::fileName, arguments, console);
    }

    void write(Result result) {
        TextReport text = new TextReport(console.terminal());
        Format printed = destinations.printed();
        boolean readable = printed == Format.TEXT;
        if (!readable || !statistics) {
            console.out()
                    .print(readable ? text.findings(result) : printed.report().render(result));
        }
        console.err().print(text.problems(result));
        PrintStream remarks = readable ? console.out() : console.err();
        remarks.print(verbose ? text.uncheckedPlaces(result) : "");
        remarks.print((statistics ? text.statistics(result) : "") + text.notices(result) + text.summary(result));
        destinations.files().forEach((file, format) -> {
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
            return "Next: \"redlint explain "
                    + FindingGroup.of(result.findings()).get(0).head().ruleId() + "\" shows the fix"
                    + (adopting ? "; \"" + baseline + "\" accepts today's findings.\n" : ".\n");
        }
        return result.leftovers().staleEntries().isEmpty()
                ? ""
                : "Next: \"" + baseline + " --prune\" drops the stale entries.\n";
    }
}
