/** Decides which methods to summarize, does so in parallel, and keeps the summaries for the next run. */
@NullMarked
package dev.redlint.summary.store;

import org.jspecify.annotations.NullMarked;
