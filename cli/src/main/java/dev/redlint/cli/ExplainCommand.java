package dev.redlint.cli;

import dev.redlint.output.report.RulePage;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.util.List;

final class ExplainCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "explain",
                "RULE",
                "Show what a rule reports, why, and how to fix it.",
                List.of(),
                List.of("redlint explain missing-ttl"));
    }

    @Override
    public List<String> operandChoices() {
        return Rules.descriptions().stream().map(RuleDescription::id).toList();
    }

    @Override
    public int run(Arguments arguments, Console console) {
        if (arguments.operands().size() != 1) {
            throw new BadInputException("explain takes one rule; \"redlint rules\" lists them");
        }
        int index = Names.indexIn(operandChoices(), "rule", arguments.operands().get(0));
        console.out().print(RulePage.text(Rules.descriptions().get(index), console.terminal()));
        return CLEAN;
    }
}
