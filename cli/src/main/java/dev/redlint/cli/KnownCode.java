package dev.redlint.cli;

import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.KeyMapFile;
import dev.redlint.audit.code.Service;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Result;
import java.util.ArrayList;
import java.util.List;

/** The services that real keys are matched against: a project, key maps, or both. */
final class KnownCode {
    static final Flag KEYS =
            new Flag("keys", "FILE", "A service's key map, from \"redlint keys --format json\". Repeatable.");

    private KnownCode() {}

    /** With no paths, no project is analyzed. */
    static Codebase of(List<String> paths, Arguments arguments, Console console) {
        List<Service> services = new ArrayList<>(KeyMapFile.read(
                arguments.values(KEYS).stream().map(console::path).toList(), console::name));
        if (!paths.isEmpty()) {
            services.add(0, Service.of(analyze(paths, arguments, console)));
        }
        return new Codebase(services);
    }

    /** A finding in the baseline still does its harm, so none is left out. */
    static Result analyze(List<String> paths, Arguments arguments, Console console) {
        try (Target target = new Target(paths, arguments, console)) {
            return target.shown(target.withProgress(() -> target.redlint().check(target.project(), Baseline.EMPTY)));
        }
    }
}
