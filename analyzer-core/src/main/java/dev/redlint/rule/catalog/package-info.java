/** The list of all rules. */
@NullMarked
package dev.redlint.rule.catalog;

import org.jspecify.annotations.NullMarked;
