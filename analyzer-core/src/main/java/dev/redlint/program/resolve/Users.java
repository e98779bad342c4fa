package dev.redlint.program.resolve;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.syntax.index.FileWords;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the files that may use a type or a member, parsing as few as it can. An answer may hold too many files, never
 * too few: a file can hold a value of a type that it never names, through a field, a getter or a lambda's parameter.
 */
public final class Users {
    /** So few files that parsing them is cheaper than ruling them out. */
    private static final int FEW = 3;

    /** So many files that even those which are parsed are worth ruling out. */
    private static final int MANY = 50;

    private static final Set<String> GETTER_ANNOTATIONS = Set.of("Getter", "Data", "Value");

    private final Index index;
    private final Hierarchy hierarchy;
    private final Map<TypeDecl, Set<IndexedFile>> holders = new HashMap<>();
    private final Set<TypeDecl> searching = new HashSet<>();

    public Users(Index index, Hierarchy hierarchy) {
        this.index = index;
        this.hierarchy = hierarchy;
    }

    /** The files that import something of the library. */
    public static List<IndexedFile> importing(Library library, Index index) {
        Set<IndexedFile> found = new LinkedHashSet<>();
        for (String name : library.packages()) {
            // A client may borrow a type from a package that others use too.
            if (name.endsWith(".data.domain")) {
                continue;
            }
            String[] words = name.split("\\.", -1);
            List<IndexedFile> files = index.mentioning(words[words.length - 1]);
            for (String word : words) {
                files = Index.mentioning(word, files);
            }
            found.addAll(files);
        }
        return List.copyOf(found);
    }

    /** The files in which a call may have a receiver of the library. */
    public Set<IndexedFile> of(Library library) {
        Set<String> typeNames = new TreeSet<>();
        for (TypeModel type : library.types()) {
            if (leadsToCommands(type)) {
                typeNames.add(type.name().substring(type.name().lastIndexOf('.') + 1));
            }
        }
        List<IndexedFile> importing = importing(library, index);
        Set<IndexedFile> naming = new LinkedHashSet<>();
        for (String name : typeNames) {
            naming.addAll(Index.mentioning(name, importing));
        }
        return spread(naming, typeNames);
    }

    /** False for a type that only holds options. */
    private static boolean leadsToCommands(TypeModel type) {
        for (TypeModel each : type.lineage()) {
            for (MethodModel line : each.ownMethods()) {
                if (!MethodModel.THIS.equals(line.returns()) || line.command() != null) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The files that may call any of the methods, also through a supertype that declares it. */
    public Set<IndexedFile> of(Collection<MethodDecl> methods) {
        Set<IndexedFile> found = new LinkedHashSet<>();
        Set<List<Object>> searched = new HashSet<>();
        for (MethodDecl method : methods) {
            if (method.header().is(Modifier.PRIVATE)) {
                found.add(index.fileOf(method.owner().unit()));
            } else if (method.initializes()) {
                found.addAll(
                        method.name().equals(MethodDecl.CONSTRUCTOR) ? index.mentioning(method.callName()) : List.of());
            } else {
                declaring(method).stream()
                        .filter(type -> searched.add(List.of(type, method.name())))
                        .forEach(type -> found.addAll(of(type, method.name())));
            }
        }
        return found;
    }

    private List<TypeDecl> declaring(MethodDecl method) {
        return hierarchy.lineage(Type.of(method.owner())).stream()
                .map(Hierarchy.Ancestor::declaration)
                .filter(Objects::nonNull)
                .filter(type -> type.kind() == TypeDecl.Kind.INTERFACE
                        || !Hierarchy.declaredMethods(
                                        type, method.name(), method.parameters().size())
                                .isEmpty())
                .toList();
    }

    /** The files that may assign a field: its own, its heirs', and those that reach it through an object or an import. */
    public Set<IndexedFile> assigning(FieldDecl field) {
        Set<IndexedFile> files =
                new LinkedHashSet<>(List.of(index.fileOf(field.owner().unit())));
        if (!field.header().is(Modifier.PRIVATE)) {
            String owner = field.owner().name();
            files.addAll(Index.mentioning(field.name(), index.family().descendants(owner)));
            files.addAll(index.mentioning(field.name() + FileWords.ASSIGNED));
            files.addAll(
                    field.header().is(Modifier.STATIC)
                            ? Index.mentioning(owner, index.mentioning(field.name()))
                            : List.of());
        }
        return files;
    }

    /** The files that may use a member of the type. */
    private Collection<IndexedFile> of(TypeDecl type, String member) {
        List<IndexedFile> mentioning = index.mentioning(member);
        int cost = mentioning.size() > MANY * FEW
                ? mentioning.size()
                : index.unparsed(mentioning).size();
        boolean narrow = holders.containsKey(type)
                || (cost > FEW
                        && cost > index.unparsed(index.mentioning(type.name())).size());
        if (!narrow || !searching.add(type)) {
            return mentioning;
        }
        Set<IndexedFile> holding = holders.get(type);
        if (holding == null) {
            holding = spread(index.mentioning(type.name()), Set.of(type.name()));
            holders.put(type, holding);
        }
        searching.remove(type);
        return mentioning.stream().filter(holding::contains).toList();
    }

    /** Adds to the files that name a type those that its subtypes and other types' members carry it to. */
    private Set<IndexedFile> spread(Collection<IndexedFile> naming, Set<String> typeNames) {
        Set<IndexedFile> found = new LinkedHashSet<>();
        Set<String> carried = new HashSet<>(typeNames);
        Set<String> callbacks = new HashSet<>();
        for (Collection<IndexedFile> wave = naming; !wave.isEmpty(); ) {
            found.addAll(wave);
            List<String> aliases = new ArrayList<>();
            for (Unit unit : index.units(wave)) {
                for (TypeDecl type : unit.types()) {
                    if ((isSubtype(type, carried) && carried.add(type.name()))
                            || (isCallback(type, carried) && callbacks.add(type.name()))) {
                        aliases.add(type.name());
                    }
                    for (String member : carriers(type, carried, callbacks)) {
                        found.addAll(of(type, member));
                    }
                }
            }
            wave = new LinkedHashSet<>();
            for (String alias : aliases) {
                wave.addAll(index.mentioning(alias));
            }
        }
        return found;
    }

    private static boolean isSubtype(TypeDecl type, Set<String> carried) {
        for (TypeRef supertype : type.supertypes()) {
            if (mentions(supertype, carried)) {
                return true;
            }
        }
        return type.fields().values().stream()
                .anyMatch(field ->
                        field.header().annotation(Annotation.DELEGATE) != null && mentions(field.type(), carried));
    }

    /** Whether the type has one abstract method, which is handed a carried type. */
    private static boolean isCallback(TypeDecl type, Set<String> carried) {
        List<MethodDecl> abstracts = new ArrayList<>();
        for (MethodDecl method : type.methods()) {
            if (method.code() == null) {
                abstracts.add(method);
            }
        }
        for (Variable parameter : abstracts.size() == 1 ? abstracts.get(0).parameters() : List.<Variable>of()) {
            if (mentions(parameter.type(), carried)) {
                return true;
            }
        }
        return false;
    }

    /** The names of the members through which other files can get a carried type. */
    private static List<String> carriers(TypeDecl type, Set<String> carried, Set<String> callbacks) {
        List<String> names = new ArrayList<>();
        for (FieldDecl field : type.fields().values()) {
            if (mentions(field.type(), carried)) {
                if (!field.header().is(Modifier.PRIVATE) || type.header().hasAny(Set.of("Accessors"))) {
                    names.add(field.name());
                }
                if (hasGetter(field.header()) || hasGetter(type.header())) {
                    names.add("get" + Character.toUpperCase(field.name().charAt(0))
                            + field.name().substring(1));
                }
            }
        }
        for (MethodDecl method : type.methods()) {
            if (!method.header().is(Modifier.PRIVATE)
                    && !method.initializes()
                    && handsOut(method, carried, callbacks)) {
                names.add(method.name());
            }
        }
        return names;
    }

    private static boolean hasGetter(Header header) {
        return header.hasAny(GETTER_ANNOTATIONS);
    }

    private static boolean handsOut(MethodDecl method, Set<String> carried, Set<String> callbacks) {
        for (Variable parameter : method.parameters()) {
            for (TypeRef argument : parameter.type().arguments()) {
                if (mentions(argument, carried)) {
                    return true;
                }
            }
            if (callbacks.contains(parameter.type().simpleName())) {
                return true;
            }
        }
        return mentions(method.returnType(), carried) && method.header().annotation("Bean") == null;
    }

    private static boolean mentions(TypeRef type, Set<String> names) {
        for (TypeRef argument : type.arguments()) {
            if (mentions(argument, names)) {
                return true;
            }
        }
        return names.contains(type.simpleName());
    }
}
