package dev.redlint.program.model;

/** A model's text is not valid. The message names the place and the cause. */
public final class ModelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ModelException(String origin, int line, String cause) {
        super(origin + ":" + line + ": " + cause);
    }
}
