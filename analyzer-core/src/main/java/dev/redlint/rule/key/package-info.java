/** Rules that compare the uses of a key across the project. */
@NullMarked
package dev.redlint.rule.key;

import org.jspecify.annotations.NullMarked;
