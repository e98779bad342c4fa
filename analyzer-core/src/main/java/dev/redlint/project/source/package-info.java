/** Finds a project's root, modules and files. */
@NullMarked
package dev.redlint.project.source;

import org.jspecify.annotations.NullMarked;
