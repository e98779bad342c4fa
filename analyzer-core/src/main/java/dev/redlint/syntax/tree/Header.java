package dev.redlint.syntax.tree;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the declarations of types, methods and fields have in common.
 *
 * @param typeParameters each one's bound, in order
 */
public record Header(
        String name, Set<Modifier> modifiers, List<Annotation> annotations, Map<String, TypeRef> typeParameters) {

    public static Header plain(String name, Modifier... modifiers) {
        return new Header(name, Set.of(modifiers), List.of(), Map.of());
    }

    public boolean is(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    public @Nullable Annotation annotation(String annotationName) {
        return Annotation.find(annotations, annotationName);
    }

    public boolean hasAny(Set<String> annotationNames) {
        for (Annotation annotation : annotations) {
            if (annotationNames.contains(annotation.name())) {
                return true;
            }
        }
        return false;
    }
}
