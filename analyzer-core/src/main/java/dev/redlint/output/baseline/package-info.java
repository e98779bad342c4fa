/** Tells known findings from new ones, by a baseline file or a git revision. */
@NullMarked
package dev.redlint.output.baseline;

import org.jspecify.annotations.NullMarked;
