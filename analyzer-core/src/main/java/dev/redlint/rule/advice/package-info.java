/** What rules tell the user to do, in the terms of the client's release that the module has. */
@NullMarked
package dev.redlint.rule.advice;

import org.jspecify.annotations.NullMarked;
