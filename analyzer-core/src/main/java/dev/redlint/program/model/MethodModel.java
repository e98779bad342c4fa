package dev.redlint.program.model;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One line of a model: what a library method sends and returns.
 *
 * @param name may end in {@code *}
 * @param varargs whether the last parameter takes any number of arguments
 * @param returns the name of a type of the same library, or {@link #THIS}
 */
public record MethodModel(
        String name,
        List<Parameter> parameters,
        boolean varargs,
        @Nullable String command,
        Set<Flag> flags,
        @Nullable String returns) {

    public static final String THIS = "this";
    public static final String CONSTRUCTOR = "new";

    /**
     * One parameter.
     *
     * @param types the simple names of the types that it takes; empty for any
     * @param callbackType the type that a callback is given
     */
    public record Parameter(
            Role role, List<String> types, @Nullable String callbackType) {}

    MethodModel withTypes(UnaryOperator<String> rename) {
        List<Parameter> renamed = parameters.stream()
                .map(each -> new Parameter(
                        each.role,
                        each.types.stream().map(rename).toList(),
                        each.callbackType == null ? null : rename.apply(each.callbackType)))
                .toList();
        return new MethodModel(name, renamed, varargs, command, flags, returns == null ? null : rename.apply(returns));
    }

    public boolean takes(int arguments) {
        return varargs ? arguments >= parameters.size() - 1 : arguments == parameters.size();
    }

    public Parameter parameterAt(int index) {
        return parameters.get(Math.min(index, parameters.size() - 1));
    }
}
