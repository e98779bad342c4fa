/** The small tree that Java source is lowered to. Everything after parsing works on it alone. */
@NullMarked
package dev.redlint.syntax.tree;

import org.jspecify.annotations.NullMarked;
