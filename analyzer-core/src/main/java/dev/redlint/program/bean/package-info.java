/** Which of the project's beans a container injects or hands out. */
@NullMarked
package dev.redlint.program.bean;

import org.jspecify.annotations.NullMarked;
