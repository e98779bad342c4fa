/** What code does to Redis and to the database, in terms that hold for every client. */
@NullMarked
package dev.redlint.summary.effect;

import org.jspecify.annotations.NullMarked;
