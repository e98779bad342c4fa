package dev.redlint.cli;

import dev.redlint.Redlint;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

final class CheckCommand implements Command {
    static final Flag FAIL_ON = new Flag(
            "fail-on",
            "LEVEL",
            "What gives exit status 1: error (default), warning or never.",
            Names.all(FailOn.class));
    private static final Flag CHANGED_SINCE =
            new Flag("changed-since", "REF", "Report only what is new since the branch left this git revision.");
    private static final Flag NO_BASELINE = new Flag("no-baseline", "", "Report the findings in the baseline too.");
    private static final Flag PARSE_ALL = new Flag("parse-all", "", "");

    @Override
    public Usage usage() {
        return new Usage(
                "check",
                "[PATH...]",
                "Report Redis misuse in a project, or in some of its files.",
                Target.flagsAfter(
                        Reports.FORMAT,
                        Reports.OUTPUT,
                        Reports.STATISTICS,
                        Reports.VERBOSE,
                        Target.SELECT,
                        FAIL_ON,
                        CHANGED_SINCE,
                        Target.STAGED,
                        NO_BASELINE,
                        Fixing.FIX,
                        Fixing.DIFF,
                        PARSE_ALL),
                List.of(
                        "redlint check",
                        "redlint check order-service --fail-on warning",
                        "redlint check --select missing-ttl --statistics",
                        "redlint check --changed-since origin/main --format github",
                        "redlint check --format sarif=redlint.sarif --format html=redlint.html"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        FailOn failOn = FailOn.parse(arguments.value(FAIL_ON).orElse("error"));
        if (arguments.has(Target.STAGED) && (arguments.has(Fixing.FIX) || arguments.has(Fixing.DIFF))) {
            throw new BadInputException(
                    "fixes are for the working copy; run them without " + Target.STAGED + ", and stage the result");
        }
        Reports reports = new Reports(arguments, console);
        try (Target target = new Target(arguments, console)) {
            Function<Project, Result> check = project -> target.shown(check(target, project, arguments));
            Fixing fixing = new Fixing(target, check, console);
            if (arguments.has(Fixing.DIFF)) {
                boolean fixable = fixing.preview();
                List<Problem> problems = check.apply(target.project()).problems();
                problems.forEach(problem -> console.error(
                        Wording.problem(problem, console.terminal().names())));
                return !problems.isEmpty() ? FAILED : fixable ? FINDINGS : CLEAN;
            }
            if (arguments.has(Fixing.FIX)) {
                fixing.apply();
            }
            Result result = target.withProgress(() -> check.apply(target.project()));
            reports.write(result);
            if (!result.problems().isEmpty()) {
                return FAILED;
            }
            return result.fails(failOn) ? FINDINGS : CLEAN;
        }
    }

    private static Result check(Target target, Project project, Arguments arguments) {
        Redlint redlint = target.redlint();
        Baseline baseline = arguments.has(NO_BASELINE) ? Baseline.EMPTY : target.baseline();
        Result result = arguments.has(PARSE_ALL)
                ? redlint.checkEverything(project, baseline)
                : redlint.check(project, baseline);
        Optional<String> revision = arguments.value(CHANGED_SINCE);
        return revision.isEmpty() ? result : target.since(result, revision.get());
    }
}
