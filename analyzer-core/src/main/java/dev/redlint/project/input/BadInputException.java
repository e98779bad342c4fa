package dev.redlint.project.input;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** The job cannot be done with this input. The message is complete, so a host shows it without a stack trace. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** A failed file operation; {@code action} is as in {@code read pom.xml}. */
    public BadInputException(String action, IOException cause) {
        super("cannot " + action + ": " + reason(cause), cause);
    }

    // The JDK's own message for most of these is the bare path.
    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is not a folder";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text";
        }
        return String.valueOf(cause.getMessage());
    }
}
