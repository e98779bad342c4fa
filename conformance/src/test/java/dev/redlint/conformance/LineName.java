package dev.redlint.conformance;

import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Names a line of a model file by its first type and first method, so that all who share the line agree. */
final class LineName {
    private LineName() {}

    static String of(TypeModel owner, MethodModel line) {
        List<MethodModel> lines = owner.ownMethods();
        int first = lines.indexOf(line);
        while (first > 0 && differOnlyInName(lines.get(first - 1), line)) {
            first--;
        }
        TypeModel firstOwner = owner.library().types().stream()
                .filter(type -> type.ownMethods().equals(lines))
                .findFirst()
                .orElseThrow();
        return line.parameters().stream()
                .map(LineName::of)
                .collect(Collectors.joining(
                        ", ", firstOwner + "." + lines.get(first).name() + "(", ")"));
    }

    private static String of(MethodModel.Parameter parameter) {
        String role = parameter.role() == Role.IGNORED ? "_" : parameter.role().name();
        return (parameter.types().isEmpty()
                        ? role
                        : role + ":" + parameter.types().get(0))
                .toLowerCase(Locale.ROOT);
    }

    private static boolean differOnlyInName(MethodModel a, MethodModel b) {
        return b.equals(new MethodModel(b.name(), a.parameters(), a.varargs(), a.command(), a.flags(), a.returns()));
    }
}
