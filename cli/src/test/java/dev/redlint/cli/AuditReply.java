package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The JSON of an audit. */
record AuditReply(
        boolean estimate,
        List<String> sources,
        Totals totals,
        List<Alert> findings,
        List<Row> patterns,
        List<Row> growth,
        List<String> smallKeys,
        List<String> skipped) {

    record Totals(long keys, long keysRead, long bytes, long withoutTtl) {}

    record Alert(
            String check,
            String severity,
            String subject,
            String message,
            String confirms,
            List<Call> calls,
            List<String> owners) {}

    record Row(String pattern, long keys, long bytes, long withoutTtl, Biggest biggest, List<Call> writers) {}

    record Biggest(String key, long length) {}

    record Call(String service, String file, int line) {}

    static AuditReply of(Path directory, String... words) {
        return of(Reply.of(directory, audit(words).toArray(String[]::new)));
    }

    static AuditReply of(Reply reply) {
        assertThat(reply.status()).as(reply.err()).isIn(0, 1);
        return new Gson().fromJson(reply.out(), AuditReply.class);
    }

    /** Runs the audit in a process of its own, which alone can be given an environment. */
    static Reply withPassword(String password, Path directory, String... words) throws IOException {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        Path out = directory.resolve("out");
        Path err = directory.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(java, audit(words)).toList())
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("REDISCLI_AUTH", password);
        return new Reply(builder.start().onExit().join().exitValue(), Files.readString(out), Files.readString(err));
    }

    Row row(String pattern) {
        assertThat(patterns).extracting(Row::pattern).contains(pattern);
        return patterns.stream()
                .filter(row -> row.pattern.equals(pattern))
                .findFirst()
                .orElseThrow();
    }

    List<Alert> found(String check) {
        return findings.stream().filter(alert -> alert.check.equals(check)).toList();
    }

    private static Stream<String> audit(String... words) {
        return Stream.concat(Stream.of("audit", "--format", "json"), Stream.of(words));
    }
}
