/** Says cheaply which files mention, declare or extend a name, without parsing them. */
@NullMarked
package dev.redlint.syntax.index;

import org.jspecify.annotations.NullMarked;
