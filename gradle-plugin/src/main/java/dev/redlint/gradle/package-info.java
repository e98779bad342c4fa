/** The Gradle plugin. It loads on Java 8, describes the build to the engine, and logs what that answers. */
package dev.redlint.gradle;
