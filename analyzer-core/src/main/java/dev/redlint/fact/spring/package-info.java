/** How Spring is set up: its templates, serializers and cache managers. */
@NullMarked
package dev.redlint.fact.spring;

import org.jspecify.annotations.NullMarked;
