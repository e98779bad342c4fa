/** The code that loads on Java 8: it finds a newer Java, and runs the engine there. */
package dev.redlint.bridge;
