package dev.redlint.project.setup;

/** Says what is wrong with a file, and quotes none of it: any line may hold a password. */
final class MalformedFileException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    MalformedFileException(int line, String message) {
        super(message);
        this.line = line;
    }

    int line() {
        return line;
    }
}
