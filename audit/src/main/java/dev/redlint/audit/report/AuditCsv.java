package dev.redlint.audit.report;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.code.Call;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.Names;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** One row for each finding and owner, for an issue tracker. */
final class AuditCsv {
    private AuditCsv() {}

    static String render(Audit audit) {
        StringWriter text = new StringWriter();
        // Quoted throughout, so that a spreadsheet that splits at semicolons finds no cell inside one.
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(text)) {
            csv.writeRecord("owner", "severity", "check", "subject", "message", "help", "confirms", "places");
            for (Alert alert : audit.alerts()) {
                for (String owner : alert.owners().isEmpty() ? List.of("") : alert.owners()) {
                    String places = alert.calls().stream()
                            .filter(call -> owner.isEmpty() || call.owners().contains(owner))
                            .map(Call::place)
                            .distinct()
                            .collect(joining(", "));
                    csv.writeRecord(Stream.of(
                                    owner,
                                    Names.of(alert.severity()),
                                    Names.of(alert.check()),
                                    alert.subject(),
                                    alert.message(),
                                    alert.help(),
                                    alert.confirms(),
                                    places)
                            .map(AuditCsv::asText)
                            .toList());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A spreadsheet takes a cell that starts with one of these for a formula. */
    private static String asText(String cell) {
        String text = Terminal.printable(cell);
        return text.matches("\\s*[=+@-].*") ? "'" + text : text;
    }
}
