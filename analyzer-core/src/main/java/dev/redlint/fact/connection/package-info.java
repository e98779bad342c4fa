/** Connections and clients: who closes them, who shares them, and how long they wait. */
@NullMarked
package dev.redlint.fact.connection;

import org.jspecify.annotations.NullMarked;
