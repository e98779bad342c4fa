package dev.redlint.cli;

import dev.redlint.audit.check.Audit;
import dev.redlint.audit.live.Address;
import dev.redlint.audit.report.AuditFormat;
import dev.redlint.audit.report.Phrases;
import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.ProjectRoot;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes the reports of an audit. */
final class AuditReports {
    private final Console console;
    private final Destinations<AuditFormat> destinations;

    AuditReports(Arguments arguments, Console console) {
        this.console = console;
        destinations = new Destinations<>(AuditFormat.TEXT, AuditFormat::fileName, arguments, console);
        List<Path> inputs = Stream.concat(
                        arguments.operands().stream().filter(operand -> !Address.isMeant(operand)),
                        arguments.values(KnownCode.KEYS).stream())
                .map(console::path)
                .filter(Files::isRegularFile)
                .map(ProjectRoot::real)
                .toList();
        for (Path file : destinations.files().keySet()) {
            if (Files.isDirectory(file)) {
                throw new BadInputException("cannot write " + file + ": it is a folder");
            }
            if (Files.isRegularFile(file) && isInput(ProjectRoot.real(file), inputs)) {
                throw new BadInputException("will not write a report over " + file + ", which redlint reads");
            }
        }
    }

    void write(Audit audit) {
        AuditFormat printed = destinations.printed();
        console.out().print(printed.render(audit, console.terminal()));
        PrintStream remarks = printed == AuditFormat.TEXT ? console.out() : console.err();
        if (printed != AuditFormat.TEXT) {
            Phrases.notices(audit).forEach(notice -> remarks.print("note: " + Terminal.printable(notice) + "\n"));
            remarks.print(Terminal.printable(Phrases.summary(audit)) + "\n");
        }
        destinations.files().forEach((file, format) -> {
            try {
                Files.createDirectories(file.resolveSibling(".").normalize());
                Files.writeString(file, format.render(audit, Terminal.PLAIN));
            } catch (IOException e) {
                throw new BadInputException("write " + file, e);
            }
            remarks.print("Wrote " + Terminal.printable(console.name(file)) + ".\n");
        });
    }

    private static boolean isInput(Path file, List<Path> inputs) {
        String name = String.valueOf(file.getFileName());
        return inputs.contains(file)
                || Discovery.isJava(name)
                || name.equals(BaselineFile.NAME)
                || name.matches("(?i).*\\.(rdb(\\.gz)?|xml|ya?ml|properties|conf|lua)");
    }
}
