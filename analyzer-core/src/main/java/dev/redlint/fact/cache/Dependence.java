package dev.redlint.fact.cache;

import dev.redlint.summary.effect.DatabaseAccess;

/** The evidence that a key is a copy of what a statement writes. */
public record Dependence(Basis basis, DatabaseAccess write, Content content) {
    /** Strongest first. */
    public enum Basis {
        /** A miss loads the key from the table. */
        REFILLED,
        /** A miss loads the key from other tables, for a row of this one, whose id the key has. */
        OWNED,
        /** The key names the table, and shares an id with the statement. */
        NAMED,
        /** The key is given rows of the table, though nothing loads it after a miss. */
        STORED
    }

    /** Whether the source shows that the write changes none of the columns that are cached. */
    public boolean sparesCachedColumns() {
        return basis == Basis.REFILLED && content.refills().stream().noneMatch(write::mayShareColumnWith);
    }

    /** Whether the write adds a row that no cached list can lack. */
    public boolean addsFreshRow() {
        return write.kind() == DatabaseAccess.Kind.INSERT
                && content.sources().stream()
                        .noneMatch(read -> read.kind() == DatabaseAccess.Kind.SEARCH && read.sharesTableWith(write));
    }

    /** Whether a change of the key that follows this write is in order, although the other write comes later still. */
    public boolean settles(Dependence later) {
        boolean deletesCachedRow =
                write.kind() == DatabaseAccess.Kind.DELETE && content.rows().contains(write.table());
        return deletesCachedRow || (write.kind() != DatabaseAccess.Kind.DIRTY && write.sharesTableWith(later.write));
    }
}
