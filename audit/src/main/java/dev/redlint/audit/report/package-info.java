/** The audit's formats. */
@NullMarked
package dev.redlint.audit.report;

import org.jspecify.annotations.NullMarked;
