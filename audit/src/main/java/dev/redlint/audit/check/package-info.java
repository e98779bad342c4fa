/** Judges what was counted, and joins it to the code. */
@NullMarked
package dev.redlint.audit.check;

import org.jspecify.annotations.NullMarked;
