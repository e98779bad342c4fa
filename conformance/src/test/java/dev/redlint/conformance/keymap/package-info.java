/** Two small applications, and the test that their key maps name the keys which they really leave. */
package dev.redlint.conformance.keymap;
