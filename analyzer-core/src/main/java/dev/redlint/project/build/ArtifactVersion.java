package dev.redlint.project.build;

import org.apache.maven.artifact.versioning.ComparableVersion;

/** The version of a dependency, in Maven's order: {@code 2.1.0.RELEASE} is 2.1, and {@code 3.0.0-m1} is before 3.0. */
public record ArtifactVersion(String text) implements Comparable<ArtifactVersion> {

    /** Whether a text names one version, unlike a property, a range, {@code 5.+} or {@code LATEST}. */
    public static boolean isExact(String text) {
        return LocalCaches.isName(text)
                && !text.endsWith("+")
                && !text.startsWith("latest.")
                && !text.equals("LATEST")
                && !text.equals("RELEASE");
    }

    public boolean isAtLeast(String other) {
        return compareTo(new ArtifactVersion(other)) >= 0;
    }

    @Override
    public int compareTo(ArtifactVersion other) {
        return new ComparableVersion(text).compareTo(new ComparableVersion(other.text));
    }

    @Override
    public String toString() {
        return text;
    }
}
