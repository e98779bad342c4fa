package dev.redlint.rule.advice;

import dev.redlint.finding.Remedy;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;
import java.util.Objects;

/**
 * A remedy that rewrites the reported call.
 *
 * @param calls the client calls that take part, the reported one first
 * @param amount what the kind says; 0 where it is not known
 */
public record Change(Kind kind, List<ClientCall> calls, long amount) implements Remedy {

    public enum Kind {
        /** Merges the write with the related EXPIRE, whose TTL is the amount in milliseconds. */
        ONE_COMMAND,
        /** Gives the write a TTL of so many seconds. */
        ADD_TTL,

        OFFSET_TO_TTL,
        UNLINK,
        COMPARE_AND_DELETE,
        SCAN,
        TRY_WITH_RESOURCES,
        /** Moves the call behind the related database write. */
        AFTER_WRITE,
        /** Also puts it off until the commit, if a transaction is open. */
        AFTER_COMMIT;

        /** The others always need a decision. */
        public boolean mayBeCertain() {
            return this == ONE_COMMAND || this == UNLINK || this == TRY_WITH_RESOURCES;
        }
    }

    public static Change of(Kind kind, ClientCall call) {
        return new Change(kind, List.of(call), 0);
    }

    public static Change of(Kind kind, RedisCall call) {
        return of(kind, ClientCall.of(call));
    }

    public static Remedy oneCommand(RedisCall write, RedisCall expire) {
        long millis = Objects.requireNonNullElse(expire.command().expiry().millis(), 0L);
        return expire.chain().size() > 1
                ? NONE
                : new Change(Kind.ONE_COMMAND, List.of(ClientCall.of(write), ClientCall.of(expire)), millis);
    }

    public static Change addTtl(RedisCall write, long seconds) {
        return new Change(Kind.ADD_TTL, List.of(ClientCall.of(write)), seconds);
    }

    public ClientCall call() {
        return calls.get(0);
    }
}
