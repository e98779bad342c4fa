package dev.redlint.audit.dump;

import java.io.IOException;

/** The bytes are not what a server would write. */
final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    DamageException(String what) {
        super(what);
    }
}
