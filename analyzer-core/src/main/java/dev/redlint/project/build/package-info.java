/** What a project's build says: its modules, their dependencies, and the version of each. */
@NullMarked
package dev.redlint.project.build;

import org.jspecify.annotations.NullMarked;
