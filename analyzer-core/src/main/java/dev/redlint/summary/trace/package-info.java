/** Follows calls from each method down to its Redis commands, and climbs to the callers that matter. */
@NullMarked
package dev.redlint.summary.trace;

import org.jspecify.annotations.NullMarked;
