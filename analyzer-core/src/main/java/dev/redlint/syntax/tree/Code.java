package dev.redlint.syntax.tree;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A method's body. It may be parsed only when it is first run, and then knows its names from its words alone. */
public final class Code {
    private final Set<String> called;
    private final Set<String> assigned;
    private final Set<String> calledOnParameters;
    private @Nullable Supplier<Stmt> parser;
    private Stmt statement = Stmt.EMPTY;

    public Code(Supplier<Stmt> parser, Set<String> called, Set<String> assigned, Set<String> calledOnParameters) {
        this.parser = parser;
        this.called = called;
        this.assigned = assigned;
        this.calledOnParameters = calledOnParameters;
    }

    public synchronized Stmt statement() {
        if (parser != null) {
            statement = parser.get();
            parser = null;
        }
        return statement;
    }

    /** The names of the methods and classes that it may call, its lambdas included. */
    public Set<String> called() {
        return called;
    }

    public Set<String> assigned() {
        return assigned;
    }

    /** For a lambda, the methods that it calls on parameters whose type it leaves out. */
    public Set<String> calledOnParameters() {
        return calledOnParameters;
    }
}
