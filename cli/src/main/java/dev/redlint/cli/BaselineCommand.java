package dev.redlint.cli;

import dev.redlint.BaselineChange;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.TextReport;
import dev.redlint.project.input.BadInputException;
import java.util.List;

final class BaselineCommand implements Command {
    private static final Flag PRUNE = new Flag("prune", "", "Only drop the stale entries; accept nothing new.");

    @Override
    public Usage usage() {
        return new Usage(
                "baseline",
                "[PATH]",
                "Accept today's findings, so that only new ones are reported.",
                Target.flagsAfter(PRUNE),
                List.of("redlint baseline", "redlint baseline --prune"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        try (Target target = new Target(arguments, console)) {
            if (!target.isWholeProject()) {
                throw new BadInputException("a baseline covers the whole project; run redlint baseline in "
                        + target.project().root());
            }
            BaselineChange change = target.withProgress(() -> arguments.has(PRUNE)
                    ? target.redlint().pruneBaseline(target.project())
                    : target.redlint().writeBaseline(target.project()));
            console.out().print(new TextReport(console.terminal()).gaps(change.gaps()));
            console.out().print(Terminal.printable(change.summary()) + "\nNext: commit that file.\n");
            return CLEAN;
        }
    }
}
