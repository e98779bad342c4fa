/** Finds the Redis commands that a Lua script sends. */
@NullMarked
package dev.redlint.summary.lua;

import org.jspecify.annotations.NullMarked;
