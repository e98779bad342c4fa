/** What the words in a project's own Java identifiers suggest. They break ties, and never make or hide an error. */
@NullMarked
package dev.redlint.program.naming;

import org.jspecify.annotations.NullMarked;
