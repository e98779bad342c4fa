/** What a run must say or hide beside its findings: the code that it could not follow, and the passwords that it met. */
@NullMarked
package dev.redlint.engine.caveat;

import org.jspecify.annotations.NullMarked;
