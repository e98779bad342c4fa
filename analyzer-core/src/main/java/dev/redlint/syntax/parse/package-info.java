/** Parses Java with JavaParser, on demand, and lowers it to the small tree. */
@NullMarked
package dev.redlint.syntax.parse;

import org.jspecify.annotations.NullMarked;
