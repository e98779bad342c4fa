/** Which keys are locks, and how they are taken, held and released. */
@NullMarked
package dev.redlint.fact.lock;

import org.jspecify.annotations.NullMarked;
