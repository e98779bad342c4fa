package dev.redlint.project.source;

import org.jspecify.annotations.Nullable;

/** The JVM's other languages. Their files are found among the resources, only so that a run can say what it left out. */
public final class OtherLanguage {
    private OtherLanguage() {}

    /** The name of a file's language, if it is one of them. */
    public static @Nullable String of(String fileName) {
        return switch (fileName.substring(fileName.lastIndexOf('.') + 1)) {
            case "kt" -> "Kotlin";
            case "groovy" -> "Groovy";
            case "scala" -> "Scala";
            default -> null;
        };
    }
}
