/** Walks one body and writes down its effects, with the models of the clients and the summaries of its callees. */
@NullMarked
package dev.redlint.summary.interpret;

import org.jspecify.annotations.NullMarked;
