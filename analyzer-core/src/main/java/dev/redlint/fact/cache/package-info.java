/** Which keys are copies of rows, and how their changes are ordered with those of the database. */
@NullMarked
package dev.redlint.fact.cache;

import org.jspecify.annotations.NullMarked;
