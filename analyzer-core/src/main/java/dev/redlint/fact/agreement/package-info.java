/** Whether the places that use one key agree on its spelling and its type. */
@NullMarked
package dev.redlint.fact.agreement;

import org.jspecify.annotations.NullMarked;
