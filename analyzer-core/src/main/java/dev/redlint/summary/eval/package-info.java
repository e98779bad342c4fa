/** Evaluates a method into a graph of calls, and works out on demand what each call does and returns. */
@NullMarked
package dev.redlint.summary.eval;

import org.jspecify.annotations.NullMarked;
