package dev.redlint.cli;

import dev.redlint.output.filter.Result;
import dev.redlint.output.fix.Repair;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.source.Project;
import java.util.function.Function;

/** What {@code check} does for {@code --fix} and {@code --diff}. */
record Fixing(Target target, Function<Project, Result> check, Console console) {
    static final Flag FIX = new Flag("fix", "", "Apply the fixes that are certain, then report what is left.");
    static final Flag DIFF = new Flag("diff", "", "Show those fixes as a diff, and change nothing.");

    void apply() {
        report("Fixed ", target.redlint().apply(plan()));
    }

    /** Says whether there is anything to fix. Off a terminal the diff is exact, so that it can be applied. */
    boolean preview() {
        Repair repair = plan();
        if (console.interactive()) {
            repair.diff().forEach(line -> console.out().print(shown(line) + "\n"));
        } else {
            console.out().writeBytes(repair.patch());
        }
        report(FIX + " would fix ", repair);
        return repair.fixes() > 0 || !repair.left().isEmpty();
    }

    private Repair plan() {
        return target.withProgress(() -> target.redlint().repair(target.project(), check));
    }

    private String shown(String line) {
        Terminal.Style style =
                line.startsWith("+") ? Terminal.Style.GREEN : line.startsWith("-") ? Terminal.Style.RED : null;
        return style == null
                ? Terminal.printable(line.stripTrailing())
                : console.terminal().paint(style, line.stripTrailing());
    }

    private void report(String outcome, Repair repair) {
        console.err().print(outcome + repair.extent() + ".\n");
        repair.left().forEach(reason -> console.err().print(Terminal.printable(reason) + ".\n"));
    }
}
