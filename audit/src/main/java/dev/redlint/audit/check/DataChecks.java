package dev.redlint.audit.check;

import static dev.redlint.output.report.Wording.count;

import dev.redlint.audit.census.Limits;
import dev.redlint.audit.census.Peak;
import dev.redlint.audit.census.Tally;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.Family;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Wording;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with the keys of one pattern. */
final class DataChecks {
    private final Row row;
    private final Tally tally;
    private final Limits limits;
    private final List<Alert> alerts = new ArrayList<>();

    private DataChecks(Row row, Limits limits) {
        this.row = row;
        this.tally = row.tally();
        this.limits = limits;
    }

    static List<Alert> of(Row row, Limits limits, Codebase code) {
        DataChecks checks = new DataChecks(row, limits);
        checks.lengths();
        checks.lifetimes();
        checks.heat();
        if (!code.isEmpty() && row.writers().isEmpty()) {
            checks.add(
                    Check.NO_WRITER,
                    Severity.WARNING,
                    "no known code writes " + checks.quoted() + ": " + checks.amount(row.keys(), row.bytes()),
                    "give the key map of its service with --keys; if nothing uses the keys, remove them",
                    row.bytes());
        }
        return checks.alerts;
    }

    private void lengths() {
        if (tally.bigCollections > 0) {
            add(
                    Check.BIG_COLLECTION,
                    Severity.ERROR,
                    describe(tally.longest)
                            + others(tally.bigCollections, "over " + count(limits.bigCollection(), "member")),
                    "split it by a part of the member, or cap it; never read it whole, and remove it with UNLINK",
                    tally.longest.bytes());
        }
        if (tally.bigStrings.count() > 0) {
            add(
                    Check.BIG_STRING,
                    Severity.ERROR,
                    describe(tally.bigStrings)
                            + others(tally.bigStrings.count(), "over " + Bytes.shown(limits.bigString())),
                    "store only the part that is read, split it, or compress it",
                    tally.bigStrings.bytes());
        }
        if (tally.notSmall.count() > 0) {
            add(
                    Check.NOT_SMALL,
                    Severity.ERROR,
                    describe(tally.notSmall) + ", though small-keys lists it",
                    "take it off small-keys in redlint.yml, and fix what \"redlint check\" then reports",
                    tally.notSmall.bytes());
        }
    }

    private void lifetimes() {
        long lingering = row.scaled(tally.lingering);
        if (lingering > 0) {
            add(
                    Check.NO_TTL,
                    lingering >= limits.manyKeys() ? Severity.ERROR : Severity.WARNING,
                    quoted() + " has " + amount(lingering, row.scaled(tally.lingeringBytes)) + " with no TTL",
                    "if Redis has the only copy, add "
                            + (Family.isSpecific(row.pattern()) ? quoted() : "its own pattern")
                            + " to permanent-keys; if it is a cache, write it with a TTL",
                    tally.lingeringBytes);
        }
        tally.expiries
                .burst()
                // In a sample, a handful of keys would stand for thousands.
                .filter(burst -> row.scaled(burst.keys()) >= limits.manyKeys()
                        && burst.keys() >= Math.min(20, limits.manyKeys()))
                .ifPresent(burst -> add(
                        Check.EXPIRY_BURST,
                        Severity.WARNING,
                        about() + count(row.scaled(burst.keys()), "key") + " of " + quoted()
                                + " expire in one second, at " + Instant.ofEpochSecond(burst.second()),
                        "add a random part to the TTL, so that the misses do not reach the database at once",
                        burst.keys()));
    }

    private void heat() {
        if (tally.hot.count() > 0) {
            add(
                    Check.HOT_KEY,
                    Severity.WARNING,
                    "\"" + row.name(tally.hot) + "\" is hot, with an LFU count of " + tally.hot.top()
                            + others(tally.hot.count(), "at " + limits.hotCount() + " or more"),
                    "keep a local copy in front of it, and list it under hot-keys",
                    tally.hot.top());
        }
    }

    /** A phrase with no verb, so that a static finding can put its own in front. */
    private String describe(Peak key) {
        return key.describe() + (key.bytes() == 0 ? "" : " (" + Bytes.shown(key.bytes()) + ")") + " at \""
                + row.name(key) + "\"" + (key.database() == 0 ? "" : " in database " + key.database());
    }

    private String others(long keys, String limit) {
        return keys == 1 ? "" : ", one of " + about() + Wording.number(row.scaled(keys)) + " " + limit;
    }

    private String amount(long keys, long bytes) {
        return about() + count(keys, "key") + (bytes == 0 ? "" : " (" + Bytes.shown(bytes) + ")");
    }

    private String about() {
        return row.view().isSample() ? "about " : "";
    }

    private String quoted() {
        return "\"" + row.pattern() + "\"";
    }

    private void add(Check check, Severity severity, String message, String help, long weight) {
        alerts.add(new Alert(check, severity, row.pattern(), message, help, row.writers(), "", weight));
    }
}
