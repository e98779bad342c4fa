/** Gives types, members and the files that may use them, from source and the models alone. */
@NullMarked
package dev.redlint.program.resolve;

import org.jspecify.annotations.NullMarked;
