package dev.redlint.syntax.tree;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A method, constructor, initializer or lambda. Each declaration is its own object. */
public final class MethodDecl {
    public static final String CONSTRUCTOR = "<init>";
    public static final String STATIC_INITIALIZER = "<clinit>";
    public static final String INSTANCE_INITIALIZER = "<initializer>";
    public static final String LAMBDA = "<lambda>";

    /** What a try statement calls on its resources. */
    public static final String CLOSE = "close";

    private final TypeDecl owner;
    private final Header header;
    private final List<Variable> parameters;
    private final TypeRef returnType;
    private final @Nullable MethodDecl enclosing;
    private @Nullable Code code;
    private int line = 1;

    public MethodDecl(
            TypeDecl owner,
            Header header,
            List<Variable> parameters,
            TypeRef returnType,
            @Nullable MethodDecl enclosing) {
        this.owner = owner;
        this.header = header;
        this.parameters = parameters;
        this.returnType = returnType;
        this.enclosing = enclosing;
    }

    public void startAt(int firstLine) {
        line = firstLine;
    }

    /** The line of its name; 1 for an initializer or a lambda. */
    public int line() {
        return line;
    }

    public void define(Code body) {
        code = body;
    }

    public TypeDecl owner() {
        return owner;
    }

    public Header header() {
        return header;
    }

    public String name() {
        return header.name();
    }

    public List<Variable> parameters() {
        return parameters;
    }

    public TypeRef returnType() {
        return returnType;
    }

    public @Nullable Code code() {
        return code;
    }

    /** The method whose text holds this lambda or this method of an anonymous class. */
    public @Nullable MethodDecl enclosing() {
        return enclosing;
    }

    /** The method of a named class whose text holds this one; usually itself. */
    public MethodDecl host() {
        return enclosing == null ? this : enclosing.host();
    }

    public Set<String> called() {
        return code == null ? Set.of() : code.called();
    }

    public boolean mayCall(Predicate<String> wanted) {
        for (String name : called()) {
            if (wanted.test(name)) {
                return true;
            }
        }
        return false;
    }

    public boolean assigns(String name) {
        return code != null && code.assigned().contains(name);
    }

    /** Whether it runs as part of making its class or an object. */
    public boolean initializes() {
        return name().startsWith("<");
    }

    /** Whether it is the body of a {@code Runnable} or {@code Callable} with a name of its own. */
    public boolean isTask() {
        return enclosing == null && parameters.isEmpty() && (name().equals("run") || name().equals("call"));
    }

    /** The name that a caller's text has: the class's for a constructor. */
    public String callName() {
        return name().equals(CONSTRUCTOR) ? owner.name() : name();
    }

    public boolean takes(int arguments) {
        return header.is(Modifier.VARARGS) ? arguments >= parameters.size() - 1 : arguments == parameters.size();
    }

    @Override
    public String toString() {
        return initializes() ? owner.name() : owner.name() + "." + name();
    }
}
