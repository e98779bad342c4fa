/** Does the jobs of the Maven and Gradle plugins, in a JVM of its own. Their tests cover it. */
@NullMarked
package dev.redlint.buildengine;

import org.jspecify.annotations.NullMarked;
