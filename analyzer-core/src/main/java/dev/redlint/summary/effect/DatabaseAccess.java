package dev.redlint.summary.effect;

import java.util.Set;

/**
 * A read or write of the database.
 *
 * @param entities the rows that it touches, as {@link Entities} names them; empty where that is not known
 */
public record DatabaseAccess(boolean writes, Set<String> entities) {}
