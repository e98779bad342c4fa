/** One writer for each output format, and the renderings of a rule's description. */
@NullMarked
package dev.redlint.output.report;

import org.jspecify.annotations.NullMarked;
