package dev.redlint.program.resolve;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.TypeModel;
import dev.redlint.project.source.SourceModule;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Reads;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says what a type's name means where it is written: a declaration of the project, a modelled type, or neither. */
public final class TypeNames {
    private record Use(String name, TypeDecl scope) {}

    private final Index index;
    private final List<Library> libraries;
    private final Map<Use, Optional<TypeDecl>> declarations = new ConcurrentHashMap<>();
    private final Map<Use, Optional<TypeModel>> models = new ConcurrentHashMap<>();

    public TypeNames(Index index, List<Library> libraries) {
        this.index = index;
        this.libraries = libraries;
    }

    /** Whether the project has any type of that name; the answer needs no parse. */
    public boolean mayBeDeclared(Type type) {
        return type.declaration() != null || !index.declaring(type.simpleName()).isEmpty();
    }

    public @Nullable TypeDecl declaration(Type type) {
        if (type.dimensions() > 0) {
            return null;
        }
        Reads.type(type.simpleName());
        if (type.declaration() != null || type.scope() == null) {
            return type.declaration();
        }
        return declaration(type.name(), type.scope());
    }

    private @Nullable TypeDecl declaration(String name, TypeDecl scope) {
        int dot = name.lastIndexOf('.');
        if (index.declaring(name.substring(dot + 1)).isEmpty()) {
            return null;
        }
        Use use = new Use(name, scope);
        Optional<TypeDecl> known = declarations.get(use);
        if (known == null) {
            TypeDecl outer = dot < 0 ? null : declaration(name.substring(0, dot), scope);
            known = Optional.ofNullable(
                    dot < 0
                            ? simple(name, scope)
                            : outer != null
                                    ? member(outer, name.substring(dot + 1), new HashSet<>())
                                    : qualified(name, scope.unit()));
            declarations.put(use, known);
        }
        return known.orElse(null);
    }

    private @Nullable TypeDecl simple(String name, TypeDecl scope) {
        for (TypeDecl each = scope; each != null; each = each.outer()) {
            TypeDecl found = each.name().equals(name) ? each : each.nested().get(name);
            if (found != null) {
                return found;
            }
        }
        TypeDecl imported = imported(name, scope.unit());
        for (TypeDecl each = scope; each != null && imported == null; each = each.outer()) {
            imported = isImportedByName(name, scope.unit()) ? null : member(each, name, new HashSet<>());
        }
        return imported;
    }

    private @Nullable TypeDecl imported(String name, Unit unit) {
        for (String candidate : candidates(name, unit)) {
            TypeDecl found = qualified(candidate, unit);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** A member type, declared or inherited. */
    private @Nullable TypeDecl member(TypeDecl owner, String name, Set<TypeDecl> seen) {
        TypeDecl found = owner.nested().get(name);
        if (found != null || !seen.add(owner)) {
            return found;
        }
        for (TypeRef supertype : owner.supertypes()) {
            TypeDecl parent = imported(supertype.name(), owner.unit());
            found = found != null || parent == null ? found : member(parent, name, seen);
        }
        return found;
    }

    private static boolean isImportedByName(String name, Unit unit) {
        for (Unit.Import each : unit.imports()) {
            if (each.brings(name)) {
                return true;
            }
        }
        return false;
    }

    /** The full names that a name may stand for in a file, in the order of Java's rules. */
    public static List<String> candidates(String name, Unit unit) {
        int dot = name.indexOf('.');
        String first = dot < 0 ? name : name.substring(0, dot);
        List<String> candidates = new ArrayList<>();
        candidates.add(unit.packageName().isEmpty() ? name : unit.packageName() + "." + name);
        for (Unit.Import each : unit.imports()) {
            if (each.brings(first)) {
                return List.of(each.name() + name.substring(first.length()));
            }
            if (each.wildcard()) {
                candidates.add(each.name() + "." + name);
            }
        }
        if (dot > 0) {
            candidates.add(name);
        }
        return candidates;
    }

    /** Of several types with one full name, the user's own file wins, then its module, then a dependency. */
    private @Nullable TypeDecl qualified(String name, Unit user) {
        TypeDecl best = null;
        for (IndexedFile file : index.declaring(name.substring(name.lastIndexOf('.') + 1))) {
            String packageName = file.words().packageName();
            if (!name.startsWith(packageName) || !isTypePath(name, packageName.length())) {
                continue;
            }
            for (TypeDecl type : index.unit(file).types()) {
                if (type.qualifiedName().equals(name)
                        && (best == null || nearness(type.unit(), user) > nearness(best.unit(), user))) {
                    best = type;
                }
            }
        }
        return best;
    }

    /** Whether the rest of a name after a package may be a type, so that files of parent packages stay unparsed. */
    private static boolean isTypePath(String name, int packageLength) {
        int start = packageLength == 0 ? 0 : packageLength + 1;
        return start < name.length()
                && (start == 0 || name.charAt(packageLength) == '.')
                && (name.indexOf('.', start) < 0 || !Character.isLowerCase(name.charAt(start)));
    }

    private static int nearness(Unit candidate, Unit user) {
        SourceModule from = user.file().module();
        SourceModule to = candidate.file().module();
        int rank = candidate == user
                ? 3
                : from.equals(to) ? 2 : from.dependencies().contains(to.name()) ? 1 : 0;
        String a = candidate.file().name();
        String b = user.file().name();
        int shared = 0;
        while (shared < Math.min(a.length(), b.length()) && a.charAt(shared) == b.charAt(shared)) {
            shared++;
        }
        return rank * 100_000 + shared;
    }

    /** Whether any library has a type of this simple name. */
    boolean isModelName(String name) {
        return libraries.stream().anyMatch(library -> library.type(name) != null);
    }

    /** The model of the type itself, not of a supertype. */
    public @Nullable TypeModel model(Type type) {
        if (type.model() != null || type.scope() == null || type.dimensions() > 0) {
            return type.model();
        }
        Reads.type(type.simpleName());
        Use use = new Use(type.name(), type.scope());
        Optional<TypeModel> known = models.get(use);
        if (known == null) {
            TypeModel found = null;
            for (String candidate : candidates(type.name(), type.scope().unit())) {
                found = found != null ? found : model(candidate);
            }
            known = Optional.ofNullable(found != null && isShadowed(type) ? null : found);
            models.put(use, known);
        }
        return known.orElse(null);
    }

    /** A type of the project hides a modelled one of the same name that a wildcard import brings. */
    private boolean isShadowed(Type type) {
        TypeDecl own = declaration(type);
        return own != null && model(own.qualifiedName()) == null;
    }

    private @Nullable TypeModel model(String qualifiedName) {
        for (Library library : libraries) {
            for (String prefix : library.packages()) {
                if (qualifiedName.startsWith(prefix) && qualifiedName.startsWith(".", prefix.length())) {
                    int last = qualifiedName.lastIndexOf('.');
                    TypeModel nested =
                            library.type(qualifiedName.substring(qualifiedName.lastIndexOf('.', last - 1) + 1));
                    TypeModel found = nested != null ? nested : library.type(qualifiedName.substring(last + 1));
                    if (found != null) {
                        return found;
                    }
                }
            }
        }
        return null;
    }
}
