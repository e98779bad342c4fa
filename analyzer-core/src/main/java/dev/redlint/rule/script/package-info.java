/** Rules about Lua scripts. */
@NullMarked
package dev.redlint.rule.script;

import org.jspecify.annotations.NullMarked;
