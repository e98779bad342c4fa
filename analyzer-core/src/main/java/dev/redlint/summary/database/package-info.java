/** What a call does to the database. */
@NullMarked
package dev.redlint.summary.database;

import org.jspecify.annotations.NullMarked;
