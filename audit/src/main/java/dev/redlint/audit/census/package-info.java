/** Counts keys by pattern as they stream past, in memory that does not grow with their number. */
@NullMarked
package dev.redlint.audit.census;

import org.jspecify.annotations.NullMarked;
