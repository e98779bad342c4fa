/** What the project does with each key: its words, its growth, its slot and its row in the key map. */
@NullMarked
package dev.redlint.fact.key;

import org.jspecify.annotations.NullMarked;
