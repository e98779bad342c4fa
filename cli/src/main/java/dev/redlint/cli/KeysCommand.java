package dev.redlint.cli;

import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.KeyMap;
import dev.redlint.output.report.TextReport;
import dev.redlint.project.input.Names;
import java.util.List;

final class KeysCommand implements Command {
    private static final Flag FORMAT = new Flag("format", "NAME", "text (default) or json.", Names.all(Form.class));

    private enum Form {
        TEXT,
        JSON
    }

    @Override
    public Usage usage() {
        return new Usage(
                "keys",
                "[PATH...]",
                "List each key pattern with its type, TTLs, writers, readers and deleters.",
                Target.flagsAfter(FORMAT),
                List.of("redlint keys", "redlint keys order-service --format json"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        Form form = Names.parse(Form.class, "format", arguments.value(FORMAT).orElse("text"));
        try (Target target = new Target(arguments, console)) {
            Result result =
                    target.shown(target.withProgress(() -> target.redlint().check(target.project(), Baseline.EMPTY)));
            console.out().print(form == Form.JSON ? KeyMap.json(result) : KeyMap.text(result, console.terminal()));
            TextReport text = new TextReport(console.terminal());
            console.err().print(text.problems(result) + text.notices(result));
            return result.problems().isEmpty() ? CLEAN : FAILED;
        }
    }
}
