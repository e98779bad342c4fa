/** Reads the models, which say what the methods of Redis clients and database libraries send. */
@NullMarked
package dev.redlint.program.model;

import org.jspecify.annotations.NullMarked;
