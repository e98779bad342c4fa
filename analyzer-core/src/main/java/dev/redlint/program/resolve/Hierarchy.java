package dev.redlint.program.resolve;

import dev.redlint.program.model.TypeModel;
import dev.redlint.syntax.index.Family;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Reads;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Supertypes, subtypes and the members that a type has through them. */
public final class Hierarchy {
    /** A type or one of its supertypes, with its type variables bound as the subtype binds them. */
    public record Ancestor(Type type, @Nullable TypeDecl declaration, Map<String, Type> bindings) {}

    private final Index index;
    private final TypeNames names;
    private final Map<Type, List<Ancestor>> lineages = new ConcurrentHashMap<>();
    private final Map<TypeDecl, List<TypeDecl>> subtypes = new ConcurrentHashMap<>();

    private final Map<List<Object>, List<MethodDecl>> implementations = new ConcurrentHashMap<>();
    private final Map<List<Object>, List<TypeDecl>> declarers = new ConcurrentHashMap<>();
    private final Map<List<Object>, List<IndexedFile>> overriders = new ConcurrentHashMap<>();
    private final Map<String, Boolean> inheritsModel = new ConcurrentHashMap<>();

    public Hierarchy(Index index, TypeNames names) {
        this.index = index;
        this.names = names;
    }

    public Family family() {
        return index.family();
    }

    /** The type, its superclasses and then its interfaces, nearest first. */
    public List<Ancestor> lineage(Type type) {
        return remembered(lineages, type, type.simpleName(), () -> {
            List<Ancestor> lineage = new ArrayList<>();
            List<Ancestor> interfaces = new ArrayList<>();
            collect(type, lineage, interfaces, new HashSet<>());
            lineage.addAll(interfaces);
            return lineage;
        });
    }

    /** The answers are the same whoever works them out, so threads need not wait for each other. */
    private static <K, V> V remembered(Map<K, V> answers, K question, String about, Supplier<V> answer) {
        Reads.type(about);
        V known = answers.get(question);
        if (known == null) {
            known = answer.get();
            answers.put(question, known);
        }
        return known;
    }

    private void collect(Type type, List<Ancestor> classes, List<Ancestor> interfaces, Set<TypeDecl> seen) {
        TypeDecl declaration = names.declaration(type);
        if (declaration == null) {
            (seen.isEmpty() ? classes : interfaces).add(new Ancestor(type, null, Map.of()));
        } else if (seen.add(declaration)) {
            Map<String, Type> bindings = new HashMap<>();
            for (String parameter : declaration.header().typeParameters().keySet()) {
                if (bindings.size() < type.arguments().size()) {
                    bindings.put(parameter, type.arguments().get(bindings.size()));
                }
            }
            (declaration.kind() == TypeDecl.Kind.INTERFACE ? interfaces : classes)
                    .add(new Ancestor(type, declaration, bindings));
            for (TypeRef supertype : declaration.supertypes()) {
                collect(Type.written(supertype, declaration, bindings), classes, interfaces, seen);
            }
        }
    }

    /** How the type binds the type variables of one of its supertypes. */
    public Map<String, Type> bindings(Type type, TypeDecl ancestor) {
        if (!ancestor.header().typeParameters().isEmpty() && type.declaration() != ancestor) {
            for (Ancestor each : lineage(type)) {
                if (each.declaration == ancestor) {
                    return each.bindings;
                }
            }
        }
        return Map.of();
    }

    public boolean inherits(Type type, String simpleName) {
        for (Ancestor ancestor : lineage(type)) {
            TypeModel model = names.model(ancestor.type);
            for (TypeModel each : model == null ? List.<TypeModel>of() : model.lineage()) {
                if (each.name().equals(simpleName)) {
                    return true;
                }
            }
            if (ancestor.type.simpleName().equals(simpleName)) {
                return true;
            }
        }
        return false;
    }

    /** Every named type that inherits from this one. */
    public List<TypeDecl> subtypes(TypeDecl type) {
        return remembered(subtypes, type, type.name(), () -> findSubtypes(type));
    }

    private List<TypeDecl> findSubtypes(TypeDecl type) {
        List<TypeDecl> family = new ArrayList<>(List.of(type));
        Set<TypeDecl> seen = new HashSet<>(family);
        for (int i = 0; i < family.size(); i++) {
            TypeDecl parent = family.get(i);
            for (Unit unit : index.units(index.extending(parent.name()))) {
                for (TypeDecl candidate : unit.types()) {
                    if (extendsDirectly(candidate, parent) && seen.add(candidate)) {
                        family.add(candidate);
                    }
                }
            }
        }

        return family.subList(1, family.size());
    }

    private boolean extendsDirectly(TypeDecl type, TypeDecl parent) {
        for (TypeRef supertype : type.supertypes()) {
            if (supertype.simpleName().equals(parent.name())
                    && names.declaration(Type.written(supertype, type, Map.of())) == parent) {
                return true;
            }
        }
        return false;
    }

    /** The part of the lineage that may declare a member, found without parsing the rest. */
    public List<TypeDecl> declarers(Type type, String member) {
        TypeDecl declaration = mayHave(type, member) ? names.declaration(type) : null;
        if (declaration == null) {
            return List.of();
        }
        return remembered(declarers, List.of(declaration, member), declaration.name(), () -> {
            List<TypeDecl> found = new ArrayList<>(2);
            collectDeclarers(type, member, found);
            found.sort(Comparator.comparing(each -> each.kind() == TypeDecl.Kind.INTERFACE));
            return found;
        });
    }

    private boolean mayHave(Type type, String member) {
        return type.declaration() != null || index.family().mayHave(type.simpleName(), member);
    }

    private void collectDeclarers(Type type, String member, List<TypeDecl> found) {
        TypeDecl declaration = mayHave(type, member) ? names.declaration(type) : null;
        if (declaration != null && !found.contains(declaration)) {
            found.add(declaration);
            for (TypeRef supertype : declaration.supertypes()) {
                collectDeclarers(Type.written(supertype, declaration, Map.of()), member, found);
            }
        }
    }

    public @Nullable FieldDecl field(Type type, String name) {
        FieldDecl own =
                type.declaration() == null ? null : type.declaration().fields().get(name);
        for (TypeDecl each : own == null ? declarers(type, name) : List.<TypeDecl>of()) {
            own = own != null ? own : each.fields().get(name);
        }
        return own;
    }

    /** The methods of a name that take so many arguments, nearest first. */
    public List<MethodDecl> methods(Type type, String name, int arguments) {
        List<MethodDecl> found = new ArrayList<>();
        for (TypeDecl each : declarers(type, name)) {
            found.addAll(declaredMethods(each, name, arguments));
        }
        return found;
    }

    /** Whether the type is the declared one or inherits from it. */
    public boolean isSubtype(Type type, TypeDecl ancestor) {
        return type.declaration() == ancestor
                || declarers(type, ancestor.name()).contains(ancestor);
    }

    /** The supertypes that the models describe, nearest first. */
    public List<Type> modelledAncestors(Type type) {
        List<Type> found = new ArrayList<>();
        if (mayInheritModel(type)) {
            for (Ancestor ancestor : lineage(type)) {
                if (names.model(ancestor.type) != null) {
                    found.add(ancestor.type);
                }
            }
        }
        return found;
    }

    private boolean mayInheritModel(Type type) {
        boolean anonymous = type.declaration() != null && type.name().isEmpty();
        return anonymous
                || names.model(type) != null
                || remembered(
                        inheritsModel,
                        type.simpleName(),
                        type.simpleName(),
                        () -> index.family().supertypeNames(type.simpleName()).stream()
                                .anyMatch(names::isModelName));
    }

    /** The files in which a subtype may override the method. */
    public List<IndexedFile> overriders(TypeDecl receiver, MethodDecl method) {
        return remembered(
                overriders, List.of(receiver, method), receiver.name(), () -> findOverriders(receiver, method));
    }

    private List<IndexedFile> findOverriders(TypeDecl receiver, MethodDecl method) {
        boolean isFinal = method.header().is(Modifier.STATIC)
                || method.header().is(Modifier.PRIVATE)
                || method.header().is(Modifier.FINAL);
        List<IndexedFile> files =
                new ArrayList<>(isFinal ? List.of() : index.family().descendants(receiver.name()));
        if (receiver.kind() == TypeDecl.Kind.ENUM && !isFinal) {
            files.add(index.fileOf(receiver.unit()));
        }
        files.removeIf(file -> !file.words().has(method.name()) && !mayInheritFromOutside(file, receiver, method));
        return files;
    }

    /** A class may take its implementation from a superclass that knows nothing of the interface. */
    private boolean mayInheritFromOutside(IndexedFile file, TypeDecl receiver, MethodDecl method) {
        List<String> supertypes = file.words().extended();
        return supertypes.contains(receiver.name())
                && !supertypes.get(0).equals(receiver.name())
                && index.family().mayHave(supertypes.get(0), method.name());
    }

    public static List<MethodDecl> declaredMethods(TypeDecl type, String name, int arguments) {
        List<MethodDecl> found = new ArrayList<>(1);
        for (MethodDecl method : type.methods()) {
            if (method.name().equals(name) && method.takes(arguments)) {
                found.add(method);
            }
        }
        return found;
    }

    /** The bodies that a call of the method may run on a receiver of this static type. */
    public List<MethodDecl> implementations(TypeDecl receiver, MethodDecl method) {
        return remembered(
                implementations,
                List.of(receiver, method),
                receiver.name(),
                () -> findImplementations(receiver, method));
    }

    private List<MethodDecl> findImplementations(TypeDecl receiver, MethodDecl method) {
        Set<MethodDecl> found = new LinkedHashSet<>();
        if (method.code() != null) {
            found.add(method);
        }
        List<TypeDecl> overriding = new ArrayList<>();
        for (Unit unit : index.units(overriders(receiver, method))) {
            unit.types().stream()
                    .filter(type -> type != receiver && isSubtype(Type.of(type), receiver))
                    .forEach(overriding::add);
        }
        for (TypeDecl subtype : overriding) {
            for (MethodDecl candidate :
                    methods(Type.of(subtype), method.name(), method.parameters().size())) {
                if (candidate.code() != null && overrides(candidate, method)) {
                    found.add(candidate);
                    break;
                }
            }
        }
        return List.copyOf(found);
    }

    /** Whether the two have the same parameters, a type variable standing for any type. */
    public static boolean overrides(MethodDecl method, MethodDecl inherited) {
        boolean same = method.parameters().size() == inherited.parameters().size();
        for (int i = 0; same && i < method.parameters().size(); i++) {
            TypeRef own = method.parameters().get(i).type();
            TypeRef other = inherited.parameters().get(i).type();
            same = (own.simpleName().equals(other.simpleName()) && own.dimensions() == other.dimensions())
                    || inherited.owner().header().typeParameters().containsKey(other.name())
                    || inherited.header().typeParameters().containsKey(other.name());
        }
        return same;
    }
}
