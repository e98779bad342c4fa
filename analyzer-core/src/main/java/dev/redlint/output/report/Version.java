package dev.redlint.output.report;

/** The version of redlint, which the build writes into a resource. */
public final class Version {
    private Version() {}

    public static String current() {
        return Resources.text("version.txt").strip();
    }
}
