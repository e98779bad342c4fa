package dev.redlint.audit.check;

import static dev.redlint.audit.code.JsonFile.member;

import com.google.gson.JsonObject;
import dev.redlint.audit.code.JsonFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** By how many keys and bytes a pattern has grown. */
public record Growth(String pattern, long keys, long bytes) {

    /** The patterns of an earlier JSON report, each as its growth from nothing. */
    public static List<Growth> read(Path report) {
        return JsonFile.read(
                report,
                "a report from \"redlint audit --format json\"",
                json -> JsonFile.objects(json, "patterns").stream()
                        .map(Growth::of)
                        .toList());
    }

    /** The patterns that changed, those that grew most first. */
    static List<Growth> between(List<Growth> earlier, List<Row> now) {
        Map<String, Growth> changes = new HashMap<>();
        now.forEach(
                row -> changes.merge(row.pattern(), new Growth(row.pattern(), row.keys(), row.bytes()), Growth::plus));
        earlier.forEach(
                was -> changes.merge(was.pattern, new Growth(was.pattern, -was.keys, -was.bytes), Growth::plus));
        return changes.values().stream()
                .filter(change -> change.keys != 0 || change.bytes != 0)
                .sorted(Comparator.comparingLong(Growth::bytes).reversed().thenComparing(Growth::pattern))
                .toList();
    }

    private static Growth of(JsonObject row) {
        return new Growth(
                JsonFile.text(row, "pattern"),
                member(row, "keys").getAsLong(),
                member(row, "bytes").getAsLong());
    }

    private Growth plus(Growth other) {
        return new Growth(pattern, keys + other.keys, bytes + other.bytes);
    }
}
