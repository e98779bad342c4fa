/** The abstract values that the evaluator computes with. */
@NullMarked
package dev.redlint.summary.value;

import org.jspecify.annotations.NullMarked;
