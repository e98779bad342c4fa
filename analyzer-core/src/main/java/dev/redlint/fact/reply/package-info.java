/** What the code does with a command's reply: reads it, waits for it, pages through it or drops it. */
@NullMarked
package dev.redlint.fact.reply;

import org.jspecify.annotations.NullMarked;
