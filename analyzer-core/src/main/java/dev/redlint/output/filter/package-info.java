/** What the user has decided about an analysis's findings, and the result that is left. */
@NullMarked
package dev.redlint.output.filter;

import org.jspecify.annotations.NullMarked;
