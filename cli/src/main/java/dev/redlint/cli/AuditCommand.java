package dev.redlint.cli;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Limits;
import dev.redlint.audit.census.Survey;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Growth;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.dump.Dumps;
import dev.redlint.audit.live.Address;
import dev.redlint.audit.live.Options;
import dev.redlint.audit.live.Servers;
import dev.redlint.audit.live.Tls;
import dev.redlint.audit.report.AuditFormat;
import dev.redlint.config.Config;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.rule.catalog.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

final class AuditCommand implements Command {
    private static final Flag PROJECT =
            new Flag("project", "PATH", "The code (default: this folder, unless --keys is given).");
    private static final Flag SINCE = new Flag("since", "FILE", "Show what grew since this JSON report.");
    private static final Flag FULL_KEYS =
            new Flag("full-keys", "", "Show real keys, which may hold tokens and personal data.");
    private static final Flag RATE = new Flag(
            "rate",
            "KEYS",
            "Keys a second to ask a server about (default: " + Options.DEFAULT_RATE + "; 0: no limit).");
    private static final Flag SAMPLE = new Flag("sample", "KEYS", "Estimate from this many keys of a server.");
    private static final Flag PRIMARY = new Flag("primary", "", "Scan the primaries, and not their replicas.");
    private static final Flag MASTER = new Flag("master", "NAME", "Which of a sentinel's masters to read.");
    private static final Flag CACERT = new Flag("cacert", "FILE", "The authority of the server's certificate, in PEM.");
    private static final Flag CERT = new Flag("cert", "FILE", "A client certificate, in PEM.");
    private static final Flag CERT_KEY = new Flag("cert-key", "FILE", "That certificate's private key, in PEM.");

    @Override
    public Usage usage() {
        return new Usage(
                "audit",
                "DUMP... | redis://[USER@]HOST[:PORT]",
                "Find the big and lingering keys of a dump or a server, and the code that writes them.",
                Target.flagsAfter(
                        Destinations.formatFlag(AuditFormat.class),
                        Reports.OUTPUT,
                        CheckCommand.FAIL_ON,
                        PROJECT,
                        KnownCode.KEYS,
                        SINCE,
                        FULL_KEYS,
                        RATE,
                        SAMPLE,
                        PRIMARY,
                        MASTER,
                        CACERT,
                        CERT,
                        CERT_KEY),
                List.of(
                        "redlint audit dump.rdb",
                        "redlint audit redis://reader@localhost --format html=audit.html",
                        "redlint audit shard-1.rdb shard-2.rdb --keys orders.json --keys billing.json"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        FailOn failOn = FailOn.parse(arguments.value(CheckCommand.FAIL_ON).orElse("error"));
        Function<Census, Survey> reading = reading(arguments, console);
        AuditReports reports = new AuditReports(arguments, console);
        Optional<List<Growth>> earlier =
                arguments.value(SINCE).map(console::path).map(Growth::read);

        Optional<String> project = arguments.value(PROJECT);
        Path root = ProjectRoot.of(console.path(project.orElse(".")));
        Config config = Config.read(root, Rules.descriptions());
        boolean analyzes = project.isPresent() || (!arguments.has(KnownCode.KEYS) && hasSources(root));
        Codebase code = KnownCode.of(analyzes ? List.of(root.toString()) : List.of(), arguments, console);

        Census census = new Census(code.index(), Limits.of(config));
        Audit audit = Audit.of(census, reading.apply(census), code, arguments.has(FULL_KEYS), earlier);
        reports.write(audit);
        code.problems().forEach(console::error);
        return !code.problems().isEmpty() ? FAILED : audit.fails(failOn) ? FINDINGS : CLEAN;
    }

    /** Checks the operands and options now, so that a slip shows before the code is analyzed. */
    private static Function<Census, Survey> reading(Arguments arguments, Console console) {
        List<String> operands = arguments.operands();
        if (operands.isEmpty()) {
            throw new BadInputException("audit takes dumps, or a server's address such as redis://localhost:6379");
        }
        if (operands.stream().anyMatch(Address::isMeant)) {
            if (operands.size() > 1) {
                throw new BadInputException(
                        "audit takes one server, or else dumps; one node of a cluster leads to the others");
            }
            return scan(Address.parse(operands.get(0)), options(arguments, console), console);
        }
        for (Flag flag : List.of(RATE, SAMPLE, PRIMARY, MASTER, CACERT, CERT, CERT_KEY)) {
            if (arguments.has(flag)) {
                throw new BadInputException(flag + " is for a live server; a dump is always read whole");
            }
        }
        Dumps dumps = new Dumps(operands.stream().map(console::path).toList(), console::name);
        return census -> Progress.duringLong(
                () -> "Read " + Wording.count(census.keys(), "key"), console, () -> dumps.read(census));
    }

    private static Function<Census, Survey> scan(Address address, Options options, Console console) {
        return census -> {
            Servers servers = new Servers(options, census);
            return Progress.duringLong(
                    () -> "Scanned " + Wording.number(census.keys()) + " of "
                            + Wording.count(servers.expectedKeys(), "key"),
                    console,
                    () -> servers.read(address));
        };
    }

    private static Options options(Arguments arguments, Console console) {
        if (arguments.has(CERT_KEY) && !arguments.has(CERT)) {
            throw new BadInputException(CERT_KEY + " needs " + CERT);
        }
        Function<Flag, Optional<Path>> file = flag -> arguments.value(flag).map(console::path);
        return new Options(
                () -> System.getenv().getOrDefault("REDISCLI_AUTH", ""),
                new Tls(file.apply(CACERT), file.apply(CERT), file.apply(CERT_KEY)),
                arguments.value(MASTER),
                arguments.has(PRIMARY),
                number(arguments, RATE, 0).orElse(Options.DEFAULT_RATE),
                number(arguments, SAMPLE, 1));
    }

    private static OptionalLong number(Arguments arguments, Flag flag, int least) {
        Optional<String> text = arguments.value(flag);
        if (text.isPresent() && !(text.get().matches("\\d{1,15}") && Long.parseLong(text.get()) >= least)) {
            throw new BadInputException(flag + " takes a whole number of keys, " + least + " or more");
        }
        return text.stream().mapToLong(Long::parseLong).findFirst();
    }

    private static boolean hasSources(Path root) {
        return !new Discovery(root, Optional.empty(), false, false)
                .project()
                .sources()
                .isEmpty();
    }
}
