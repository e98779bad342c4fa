/** How input that cannot be used is refused, in words that name the cause. */
@NullMarked
package dev.redlint.project.input;

import org.jspecify.annotations.NullMarked;
