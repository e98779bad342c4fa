package dev.redlint.output.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.finding.Finding;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceLines;
import dev.redlint.project.source.Span;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * What identifies a finding while the code around it changes: it has no line, package or variable name.
 *
 * @param method as in {@code Cart$Line.save}; {@code -} outside Java code
 * @param code a checksum of the reported code without its white space, which tells two defects of one method apart
 * @param key the key's pattern
 */
public record Entry(String file, String ruleId, String method, String code, String key) {

    public static Entry of(Finding finding, SourceLines lines) {
        Location location = finding.location();
        String type = location.type().substring(location.type().lastIndexOf('.') + 1);
        return new Entry(
                oneLine(location.file().name()),
                finding.ruleId(),
                type.isEmpty() ? "-" : type + "." + location.method(),
                checksum(location, lines),
                oneLine(Finding.patternOf(finding.key()).replaceAll("\\$?\\{[^{}]*}", "*")));
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R|\\p{Cntrl}", " ").strip();
    }

    private static String checksum(Location location, SourceLines lines) {
        CRC32 checksum = new CRC32();
        // A line of a configuration file may hold a password, which a short checksum would give away.
        if (Discovery.isJava(location.file().name())) {
            Span span = location.span();
            for (int line = span.line(); line <= span.endLine(); line++) {
                checksum.update(lines.covered(location.file(), span, line)
                        .replaceAll("\\s", "")
                        .getBytes(UTF_8));
            }
        }
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
