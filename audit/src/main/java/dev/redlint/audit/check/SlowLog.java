package dev.redlint.audit.check;

import static dev.redlint.output.report.Wording.count;

import dev.redlint.audit.census.Survey;
import dev.redlint.audit.census.Survey.SlowCommand;
import dev.redlint.audit.code.Call;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.Family;
import dev.redlint.audit.code.KeyText;
import dev.redlint.audit.code.PatternIndex;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins the slow log to the calls that send each command on each pattern. */
final class SlowLog {
    /** The key map has one name for the commands that do the same. */
    private static final Map<String, String> SAME_AS = Map.of(
            "SETEX",
            "SET",
            "PSETEX",
            "SET",
            "SETNX",
            "SET",
            "PEXPIRE",
            "EXPIRE",
            "EXPIREAT",
            "EXPIRE",
            "PEXPIREAT",
            "EXPIRE",
            "HMSET",
            "HSET");

    private final Codebase code;
    private final PatternIndex shapes;
    private final boolean fullKeys;

    /** The pattern is empty where the argument is no key that the audit knows, and so may be a value. */
    private record Kind(String command, String pattern) {}

    SlowLog(Codebase code, List<Row> rows, boolean fullKeys) {
        this.code = code;
        this.fullKeys = fullKeys;
        shapes = new PatternIndex(rows.stream()
                .filter(row -> !row.inCode())
                .map(Row::pattern)
                .filter(Family::isSpecific)
                .toList());
    }

    List<Alert> alerts(Survey survey) {
        Map<Kind, List<SlowCommand>> kinds = new LinkedHashMap<>();
        for (Survey.Server server : survey.servers()) {
            server.slowLog()
                    .forEach(slow -> kinds.computeIfAbsent(kindOf(slow), unused -> new ArrayList<>())
                            .add(slow));
        }
        return kinds.entrySet().stream()
                .map(each -> alert(each.getKey(), each.getValue()))
                .toList();
    }

    private Kind kindOf(SlowCommand slow) {
        byte[] key = KeyText.decoded(slow.argument());
        return new Kind(
                slow.command(),
                Stream.concat(code.index().all(key).stream(), shapes.all(key).stream())
                        .findFirst()
                        .orElse(""));
    }

    private Alert alert(Kind kind, List<SlowCommand> entries) {
        SlowCommand slowest = Collections.max(entries, Comparator.comparingLong(SlowCommand::micros));
        String key = fullKeys ? KeyText.shown(KeyText.decoded(slowest.argument())) : kind.pattern;
        String time = slowest.micros() < 1000
                ? slowest.micros() + " microseconds"
                : Wording.number(slowest.micros() / 1000) + " ms";
        return new Alert(
                Check.SLOW_COMMAND,
                Severity.WARNING,
                kind.pattern,
                kind.command + (kind.pattern.isEmpty() ? "" : " on \"" + key + "\"") + " is in the slow log "
                        + (entries.size() == 1 ? "once, at " : count(entries.size(), "time") + ", at up to ") + time,
                "every other client waits for as long; work on less data in one command",
                senders(kind, slowest),
                "",
                entries.stream().mapToLong(SlowCommand::micros).sum());
    }

    /** The calls on the most specific pattern that has any. KEYS takes a pattern, which code often builds in ways unknown. */
    private List<Call> senders(Kind kind, SlowCommand slow) {
        List<Family> families = code.matching(slow.argument());
        for (Family family : families) {
            List<Call> calls = sending(
                    kind.command,
                    families.stream().filter(other -> other.pattern().equals(family.pattern())));
            if (!calls.isEmpty()) {
                return calls;
            }
        }
        return kind.command.equals("KEYS") ? sending(kind.command, code.unspecific().stream()) : List.of();
    }

    private static List<Call> sending(String command, Stream<Family> families) {
        return families.flatMap(family -> family.calls().stream())
                .filter(call -> call.sends(command) || call.sends(SAME_AS.getOrDefault(command, command)))
                .distinct()
                .toList();
    }
}
