package dev.redlint.program.bean;

import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks a bean as Spring does: by qualifier, name, type and {@code @Primary}. Where that is not certain, it picks none. */
public final class BeanGraph {
    private final Index index;

    public BeanGraph(Index index) {
        this.index = index;
    }

    /** The {@code @Bean} methods whose return type has this simple name, or one that ends in it. */
    public List<Bean> factories(String type) {
        List<Bean> beans = new ArrayList<>();
        for (Unit unit : index.units(Index.mentioning("Bean", index.mentioning(type)))) {
            for (MethodDecl method : unit.methods()) {
                if (method.header().annotation("Bean") != null
                        && method.code() != null
                        && method.returnType().simpleName().endsWith(type)) {
                    beans.add(Bean.of(method));
                }
            }
        }
        return beans;
    }

    /** The {@code @Bean} method that fills a field. */
    public @Nullable MethodDecl factoryFor(FieldDecl field) {
        String type = field.type().simpleName();
        List<Bean> beans = isInjected(field) ? factories(type) : List.of();
        Bean bean = beans.isEmpty() || hasComponents(type) ? null : injectedInto(field, beans, each -> true);
        return bean == null ? null : bean.factory();
    }

    private boolean hasComponents(String name) {
        return index
                .units(Stream.concat(index.declaring(name).stream(), index.family().descendants(name).stream())
                        .toList())
                .stream()
                .flatMap(unit -> unit.types().stream())
                .anyMatch(type -> type.header().hasAny(Annotation.COMPONENTS)
                        && (type.name().equals(name)
                                || type.supertypes().stream()
                                        .anyMatch(parent -> isOrExtends(parent.simpleName(), name))));
    }

    /** Which of these classes a field gets an object of. */
    public @Nullable TypeDecl componentFor(FieldDecl field, List<TypeDecl> candidates) {
        // A class that is no component may be made by a method, or have subclasses that are.
        boolean allKnown = candidates.stream().allMatch(type -> type.header().hasAny(Annotation.COMPONENTS));
        Bean bean = injectedInto(field, components(candidates), each -> allKnown);
        return bean == null ? null : bean.component();
    }

    /** Which of these classes has its bean under a name. */
    public static @Nullable TypeDecl componentNamed(String name, List<TypeDecl> candidates) {
        Bean bean = only(components(candidates), each -> each.names().contains(name));
        return bean == null ? null : bean.component();
    }

    private static List<Bean> components(List<TypeDecl> types) {
        return types.stream()
                .filter(type -> type.header().hasAny(Annotation.COMPONENTS))
                .map(Bean::of)
                .toList();
    }

    /** The one of these beans that a field gets; {@code fits} says which have its type. */
    public @Nullable Bean injectedInto(FieldDecl field, List<Bean> beans, Predicate<Bean> fits) {
        List<String> wanted = Bean.names(field.header(), "Qualifier", "Resource", "Named");
        if (!wanted.isEmpty()) {
            return only(beans, bean -> bean.names().containsAll(wanted));
        }
        if (!isInjected(field)) {
            return null;
        }
        Predicate<Bean> named = bean -> bean.names().contains(field.name());
        if (field.header().annotation("Resource") != null && beans.stream().anyMatch(named)) {
            return only(beans, named);
        }
        List<Bean> fitting = beans.stream().filter(fits).toList();
        Bean primary = only(fitting, bean -> bean.header().annotation("Primary") != null);
        Bean chosen = primary != null ? primary : only(fitting, named);
        return fitting.size() == 1 ? fitting.get(0) : chosen == null || chosen.isConditional() ? null : chosen;
    }

    /** A component also gets a field through a constructor or setter, unless the parameters there name beans. */
    private boolean isInjected(FieldDecl field) {
        TypeDecl owner = field.owner();
        return field.header().hasAny(Annotation.INJECTS)
                || field.header().annotation("Qualifier") != null
                || (owner.header().hasAny(Annotation.COMPONENTS)
                        && !field.header().is(Modifier.STATIC)
                        && !index.fileOf(owner.unit()).words().has("Qualifier"));
    }

    private static @Nullable Bean only(List<Bean> beans, Predicate<Bean> test) {
        List<Bean> passing = beans.stream().filter(test).toList();
        return passing.size() == 1 ? passing.get(0) : null;
    }

    private boolean isOrExtends(String type, String ancestor) {
        return type.equals(ancestor) || index.family().supertypeNames(type).contains(ancestor);
    }
}
