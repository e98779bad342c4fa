/** Text edits that mend findings and keep the layout of the file. */
@NullMarked
package dev.redlint.output.fix;

import org.jspecify.annotations.NullMarked;
