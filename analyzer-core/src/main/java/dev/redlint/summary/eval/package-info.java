/** Works out what a value is: its type, its constant or text, the method that a call runs, the field that it reads. */
@NullMarked
package dev.redlint.summary.eval;

import org.jspecify.annotations.NullMarked;
