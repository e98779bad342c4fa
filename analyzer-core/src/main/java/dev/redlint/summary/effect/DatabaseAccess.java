package dev.redlint.summary.effect;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * A read or write of one table.
 *
 * @param table as {@link #tableName} spells it; empty where it is not known, and then it matches nothing
 * @param columns those that a read depends on or an update changes, as {@link #columnName} spells them; empty where
 *     that is the whole row, or not known
 */
public record DatabaseAccess(Kind kind, String table, Set<String> columns) {
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

    public enum Kind {
        /** A read of rows by their keys, whose result no new row changes. */
        LOOKUP,
        /** A read of a list, a page or a count. */
        SEARCH,
        INSERT,
        UPDATE,
        DELETE,
        /** An insert or an update of the whole row. Its columns are only those that are seen to change. */
        SAVE,
        /** A change of a managed JPA entity, which the commit writes. */
        DIRTY
    }

    public DatabaseAccess {
        columns = Set.copyOf(columns);
    }

    /** One spelling for {@code USER_ROLE} and {@code UserRole}. */
    public static String tableName(String written) {
        return HUMP.matcher(written).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** One spelling for a column and its property: {@code is_open} and {@code open}, {@code dept_id} and {@code dept}. */
    public static String columnName(String written) {
        String name = tableName(written);
        name = name.startsWith("is_") ? name.substring("is_".length()) : name;
        return name.endsWith("_id") ? name.substring(0, name.length() - "_id".length()) : name;
    }

    public boolean writes() {
        return kind != Kind.LOOKUP && kind != Kind.SEARCH;
    }

    public boolean sharesTableWith(DatabaseAccess other) {
        return !table.isEmpty() && table.equals(other.table);
    }

    /** False only where the source shows that the two have no column in common. */
    public boolean mayShareColumnWith(DatabaseAccess other) {
        return sharesTableWith(other)
                && (kind == Kind.SAVE
                        || other.kind == Kind.SAVE
                        || columns.isEmpty()
                        || other.columns.isEmpty()
                        || !Collections.disjoint(columns, other.columns));
    }

    @Override
    public String toString() {
        return kind + " " + (table.isEmpty() ? "?" : table) + (columns.isEmpty() ? "" : new TreeSet<>(columns));
    }
}
