/** Chooses the libraries that may reach Redis, and reads their sources or decompiles them. */
@NullMarked
package dev.redlint.project.library;

import org.jspecify.annotations.NullMarked;
