package dev.redlint.bridge;

/** The job could not be done. The message is complete, so a host shows it without a stack trace. */
public final class BridgeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BridgeException(String message) {
        super(message);
    }
}
