/** What the whole project shows about how long a kind of key lives and how large it grows: the evidence for grades. */
@NullMarked
package dev.redlint.fact.life;

import org.jspecify.annotations.NullMarked;
