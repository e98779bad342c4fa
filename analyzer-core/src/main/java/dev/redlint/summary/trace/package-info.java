/** Links the views that a method and its callers have of one command, and says which of them chooses the key. */
@NullMarked
package dev.redlint.summary.trace;

import org.jspecify.annotations.NullMarked;
