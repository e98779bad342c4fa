package dev.redlint.summary.value;

/** What a lambda or an anonymous class captures. Each capture is its own object. */
public final class Surroundings {
    private final Scope scope;
    private final Locals locals;

    public Surroundings(Scope scope, Locals locals) {
        this.scope = scope;
        this.locals = locals;
    }

    public Scope scope() {
        return scope;
    }

    public Locals locals() {
        return locals;
    }
}
