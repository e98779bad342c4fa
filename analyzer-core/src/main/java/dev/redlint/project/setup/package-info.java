/** Reads the configuration files of the application and of the Redis server. */
@NullMarked
package dev.redlint.project.setup;

import org.jspecify.annotations.NullMarked;
