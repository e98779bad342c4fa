/** How the project runs its Lua scripts. */
@NullMarked
package dev.redlint.fact.script;

import org.jspecify.annotations.NullMarked;
