/** Joins the keys of a dump or a live server to the code that writes them. Only the command line uses it. */
@NullMarked
package dev.redlint.audit;

import org.jspecify.annotations.NullMarked;
