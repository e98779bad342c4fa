package dev.redlint.cli;

import dev.redlint.Redlint;
import dev.redlint.output.report.RulePage;
import dev.redlint.project.source.ProjectRoot;
import java.util.List;

final class RulesCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "rules",
                "",
                "List the rules, with their severity in this project.",
                List.of(),
                List.of("redlint rules"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        console.out().print(RulePage.list(Redlint.config(ProjectRoot.of(console.directory())), console.terminal()));
        return CLEAN;
    }
}
