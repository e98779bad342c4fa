package dev.redlint.summary.effect;

import org.jspecify.annotations.Nullable;

/**
 * The constructs around a point of a flow, innermost first, those of its callers included.
 *
 * @param construct tells one statement or callback from another; a try, its catches and its finally share it
 * @param entry what held when the region was entered
 */
public record Region(
        Kind kind, Object construct, Guard entry, @Nullable Region outer) {
    public static final Region TOP = new Region(Kind.METHOD, "", Guard.NONE, null);

    public enum Kind {
        METHOD,
        LOOP,
        TRY,
        CATCH,
        FINALLY,
        /** A database transaction. */
        TRANSACTION,
        /** An after-commit callback or a delayed task: it runs after the method's writes, wherever it is written. */
        DEFERRED,
        /** A function that runs on another thread, or at a time that the analysis cannot see. */
        DETACHED
    }

    public Region enter(Kind inner, Object innerConstruct, Guard guard) {
        return new Region(inner, innerConstruct, guard, this);
    }

    /** The innermost region of a kind. */
    public @Nullable Region find(Kind wanted) {
        for (Region each = this; each != null; each = each.outer) {
            if (each.kind == wanted) {
                return each;
            }
        }
        return null;
    }

    public boolean isIn(Kind wanted) {
        return find(wanted) != null;
    }

    public boolean isIn(Kind wanted, Object wantedConstruct) {
        for (Region each = this; each != null; each = each.outer) {
            if (each.kind == wanted && each.construct == wantedConstruct) {
                return true;
            }
        }
        return false;
    }

    /** Whether this point is in a function that is handed over, and the other point is not. */
    public boolean isCallbackFrom(Region other) {
        for (Region each = this; each.outer != null; each = each.outer) {
            boolean handedOver = each.kind == Kind.METHOD || each.kind == Kind.DEFERRED || each.kind == Kind.DETACHED;
            if (handedOver && !other.isIn(each.kind, each.construct)) {
                return true;
            }
        }
        return false;
    }

    /** The outermost transaction that is still open when this point runs. */
    public @Nullable Region transaction() {
        Region found = null;
        for (Region each = this;
                each != null && each.kind != Kind.DEFERRED && each.kind != Kind.DETACHED;
                each = each.outer) {
            found = each.kind == Kind.TRANSACTION ? each : found;
        }
        return found;
    }
}
