/** Scans running servers with cheap reads. */
@NullMarked
package dev.redlint.audit.live;

import org.jspecify.annotations.NullMarked;
