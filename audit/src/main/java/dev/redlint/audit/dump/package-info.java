/** Reads RDB files, skipping values by their lengths. */
@NullMarked
package dev.redlint.audit.dump;

import org.jspecify.annotations.NullMarked;
