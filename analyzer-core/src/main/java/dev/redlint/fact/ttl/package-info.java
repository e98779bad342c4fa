/** Which expiry a write gets, and in which unit. */
@NullMarked
package dev.redlint.fact.ttl;

import org.jspecify.annotations.NullMarked;
