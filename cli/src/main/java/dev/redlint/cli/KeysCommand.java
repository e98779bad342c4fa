package dev.redlint.cli;

import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.Family;
import dev.redlint.audit.code.KeyMapFile;
import dev.redlint.audit.code.KeyText;
import dev.redlint.audit.report.KeyListing;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.KeyMap;
import dev.redlint.output.report.TextReport;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.Optional;

final class KeysCommand implements Command {
    private static final Flag FORMAT = new Flag("format", "NAME", "text (default) or json.", Names.all(Form.class));
    private static final Flag MATCH =
            new Flag("match", "KEY", "Show only the patterns that this real key fits, the most specific first.");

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
                Target.flagsAfter(FORMAT, MATCH, KnownCode.KEYS),
                List.of(
                        "redlint keys",
                        "redlint keys order-service --format json",
                        "redlint keys --match 'cart:{1842}:items'",
                        "redlint keys --keys orders.json --keys billing.json"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        Form form = Names.parse(Form.class, "format", arguments.value(FORMAT).orElse("text"));
        if (arguments.has(MATCH) || arguments.has(KnownCode.KEYS)) {
            return lookUp(form, arguments, console);
        }
        Result result = KnownCode.analyze(arguments.operands(), arguments, console);
        console.out().print(form == Form.JSON ? KeyMapFile.render(result) : KeyMap.text(result, console.terminal()));
        TextReport text = new TextReport(console.terminal());
        console.err().print(text.problems(result) + text.notices(result));
        return result.problems().isEmpty() ? CLEAN : FAILED;
    }

    private static int lookUp(Form form, Arguments arguments, Console console) {
        Optional<String> key = arguments.value(MATCH);
        boolean here = arguments.operands().isEmpty() && !arguments.has(KnownCode.KEYS);
        Codebase code = KnownCode.of(here ? List.of(".") : arguments.operands(), arguments, console);
        List<Family> families = key.map(KeyText::typed).map(code::candidates).orElseGet(code::families);
        List<Alert> collisions = code.collisions().stream()
                .filter(collision ->
                        families.stream().anyMatch(family -> family.pattern().equals(collision.pattern())))
                .map(Audit::alert)
                .toList();
        KeyListing listing = new KeyListing(families, collisions);
        console.out()
                .print(
                        form == Form.JSON
                                ? listing.json()
                                : listing.text(console.terminal()) + summary(listing, key.isPresent(), code));
        code.problems().forEach(console::error);
        boolean found = key.isEmpty() || !families.isEmpty();
        return !code.problems().isEmpty() ? FAILED : found && collisions.isEmpty() ? CLEAN : FINDINGS;
    }

    private static String summary(KeyListing listing, boolean matched, Codebase code) {
        long patterns =
                listing.families().stream().map(Family::pattern).distinct().count();
        if (!matched) {
            return Wording.count(patterns, "key pattern") + " and "
                    + Wording.count(listing.collisions().size(), "collision") + ".\n";
        }
        if (patterns > 0) {
            return "The key fits " + Wording.count(patterns, "pattern")
                    + (patterns > 1 ? ", the most specific first.\n" : ".\n");
        }
        int unknown = code.unspecific().size();
        return "The key fits no pattern."
                + (unknown == 0
                        ? ""
                        : " It may be among the " + Wording.count(unknown, "key")
                                + " with no known word, which \"redlint keys\" lists last.")
                + "\n";
    }
}
