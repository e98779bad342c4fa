/** The Maven goals. They load on Java 8, describe the build to the engine, and log what it answers. */
package dev.redlint.maven;
