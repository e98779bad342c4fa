package dev.redlint.program.model;

import dev.redlint.program.model.MethodModel.Parameter;
import dev.redlint.project.build.ArtifactVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads the format of docs/models.md. It runs at start-up, so it uses no regex, stream or lambda. */
final class ModelParser {
    private static final Map<String, Role> ROLES = new HashMap<>();
    private static final Map<String, Flag> FLAGS = byName(Flag.values());
    private static final Map<String, Idiom.Goal> GOALS = byName(Idiom.Goal.values());
    private static final Map<String, Idiom.Trait> TRAITS = byName(Idiom.Trait.values());

    static {
        for (Role role : Role.values()) {
            ROLES.put(role == Role.IGNORED ? "_" : role.name().toLowerCase(Locale.ROOT), role);
        }
    }

    private final Tokens tokens;
    /** The types that the current library refers to, each with the line that first does. */
    private final Map<String, Integer> references = new LinkedHashMap<>();

    private final List<String> suffixes = new ArrayList<>();
    private final List<String> proven = new ArrayList<>();
    /** The word in the names of the used libraries' types, and the one that a fork has in its place. */
    private List<String> renaming = List.of();

    ModelParser(String text, String origin, int firstLine) {
        tokens = new Tokens(text, origin, firstLine);
    }

    private static <T extends Enum<T>> Map<String, T> byName(T[] constants) {
        Map<String, T> named = new HashMap<>();
        for (T constant : constants) {
            named.put(constant.name(), constant);
        }
        return named;
    }

    boolean hasMore() {
        return !tokens.atEnd();
    }

    /** Reads the lines above a library's first type. The library reads the rest when it is first asked. */
    Library library(List<Library> known) {
        if (!tokens.takeKeyword("library")) {
            throw tokens.expected("\"library NAME\"");
        }
        String name = tokens.restOfLine("the library's name");
        tokens.endLine();
        List<String> packages = new ArrayList<>();
        List<Library> used = new ArrayList<>();
        List<Artifact> artifacts = new ArrayList<>();
        suffixes.clear();
        proven.clear();
        renaming = List.of();
        while (true) {
            if (tokens.takeKeyword("package")) {
                packages.addAll(tokens.words("a package's name"));
            } else if (tokens.takeKeyword("uses")) {
                used.add(named(tokens.restOfLine("a library's name"), known));
            } else if (tokens.takeKeyword("suffix")) {
                suffixes.addAll(tokens.words("a suffix"));
            } else if (tokens.takeKeyword("artifact")) {
                artifacts.add(artifact());
            } else if (tokens.takeKeyword("proven")) {
                proven.addAll(tokens.words("a type's name"));
            } else if (tokens.takeKeyword("renames")) {
                renaming = List.of(tokens.word("a word"), tokens.word("the word that replaces it"));
            } else if (packages.isEmpty()) {
                throw tokens.expected("\"package NAME\"");
            } else {
                return new Library(name, List.copyOf(packages), List.copyOf(used), List.copyOf(artifacts), this);
            }
            tokens.endLine();
        }
    }

    /** Reads the types of the library whose first lines were read last. */
    Map<String, TypeModel> types(Library library) {
        Map<String, TypeModel> types = new LinkedHashMap<>();
        references.clear();
        for (Library origin : renaming.isEmpty() ? List.<Library>of() : library.used()) {
            for (TypeModel type : origin.types()) {
                TypeModel copy = type.renamed(library, renaming.get(0), renaming.get(1));
                types.put(copy.name(), copy);
            }
        }
        while (types.isEmpty() || (hasMore() && !tokens.atKeyword("library"))) {
            typeBlock(library, types);
        }
        for (Map.Entry<String, Integer> reference : references.entrySet()) {
            String name = reference.getKey();
            if (!types.containsKey(name) && library.usedType(name) == null) {
                throw tokens.error(reference.getValue(), "no \"type\" line of " + library + " declares " + name);
            }
        }
        return Collections.unmodifiableMap(types);
    }

    private Artifact artifact() {
        String id = tokens.upToSpace("\"GROUP:ARTIFACT\"");
        String rootPackage = tokens.word("a package's name");
        String first = tokens.takeKeyword("since") ? tokens.word("a version") : "0";
        return new Artifact(id, rootPackage, new ArtifactVersion(first));
    }

    private Library named(String name, List<Library> known) {
        for (Library library : known) {
            if (library.name().equalsIgnoreCase(name)) {
                return library;
            }
        }
        throw tokens.error("unknown library \"" + name + "\"; the libraries are " + known);
    }

    private void typeBlock(Library library, Map<String, TypeModel> types) {
        if (!tokens.takeKeyword("type")) {
            throw tokens.expected("\"type NAME\"");
        }
        int line = tokens.line();
        List<String> names = tokens.words("a type's name");
        List<String> parents = tokens.takeKeyword("extends") ? tokens.words("a type's name") : List.of();
        for (String parent : parents) {
            refer(parent);
        }
        Set<Flag> flags = flags();
        tokens.endLine();
        List<MethodModel> methods = new ArrayList<>();
        List<Idiom> idioms = new ArrayList<>();
        while (hasMore() && !tokens.atKeyword("type") && !tokens.atKeyword("library")) {
            if (tokens.takeKeyword("idiom")) {
                idioms.add(idiom());
            } else {
                methodLine(methods);
            }
        }
        List<MethodModel> shared = List.copyOf(methods);
        for (String name : names) {
            if (name.indexOf('.') > 0 && Character.isLowerCase(name.charAt(0))) {
                throw tokens.error(line, "write " + name + " without its package, which goes on the \"package\" line");
            }
            TypeModel type = new TypeModel(library, name, parents, flags, shared, idioms, proven.contains(name));
            if (types.put(name, type) != null) {
                throw tokens.error(line, "type " + name + " is declared twice");
            }
        }
    }

    private Idiom idiom() {
        Idiom.Goal goal = oneOf(GOALS, "goal", tokens.word("a goal").toUpperCase(Locale.ROOT));
        List<String> replaces = new ArrayList<>();
        if (tokens.takeKeyword("for")) {
            do {
                replaces.add(tokens.word("a method's name"));
            } while (tokens.take("|"));
        }
        String since = tokens.takeKeyword("since") ? tokens.word("a version") : null;
        String before = tokens.takeKeyword("before") ? tokens.word("a version") : null;
        Set<Idiom.Trait> traits = EnumSet.noneOf(Idiom.Trait.class);
        while (tokens.take("+")) {
            traits.add(oneOf(TRAITS, "trait", tokens.word("a trait").toUpperCase(Locale.ROOT)));
        }
        tokens.endLine();
        List<String> code = new ArrayList<>();
        while (tokens.take(">")) {
            code.add(tokens.verbatim());
            tokens.endLine();
        }
        return new Idiom(goal, List.copyOf(replaces), since, before, traits, String.join("\n", code));
    }

    private void methodLine(List<MethodModel> methods) {
        List<String> names = new ArrayList<>();
        do {
            names.add(methodName());
        } while (tokens.take("|"));
        tokens.require("(");
        List<Parameter> parameters = new ArrayList<>();
        boolean varargs = false;
        if (!tokens.take(")")) {
            do {
                parameters.add(parameter());
            } while (tokens.take(","));
            varargs = tokens.take("...");
            tokens.require(")");
        }
        String command = tokens.take("=") ? command() : null;
        Set<Flag> flags = flags();
        String returns = tokens.take("->") ? tokens.word("a type's name or \"this\"") : null;
        if (returns != null && !returns.equals(MethodModel.THIS)) {
            refer(returns);
        }
        tokens.endLine();
        List<Parameter> shared = List.copyOf(parameters);
        for (String name : names) {
            methods.add(new MethodModel(name, shared, varargs, command, flags, returns));
            if (command != null && !name.endsWith("*")) {
                for (String suffix : suffixes) {
                    methods.add(new MethodModel(name.concat(suffix), shared, varargs, command, flags, returns));
                }
            }
        }
    }

    private String methodName() {
        if (tokens.take("*")) {
            return "*";
        }
        String name = tokens.word("a method's name");
        return tokens.take("*") ? name.concat("*") : name;
    }

    private Parameter parameter() {
        Role role = oneOf(ROLES, "role", tokens.word("a role").toLowerCase(Locale.ROOT));
        String callbackType = null;
        if (tokens.take("<")) {
            callbackType = refer(tokens.word("a type's name"));
            tokens.require(">");
        }
        List<String> types = new ArrayList<>();
        if (tokens.take(":")) {
            do {
                types.add(tokens.word("a type's name"));
            } while (tokens.take("|"));
        }
        return new Parameter(role, List.copyOf(types), callbackType);
    }

    /** Rules know one spelling of each command, so another would be a line that no rule ever sees. */
    private String command() {
        String command = tokens.word("a command").toUpperCase(Locale.ROOT);
        String spelling =
                switch (command) {
                    case "SETEX", "PSETEX" -> "SET with a seconds, millis or ttl parameter";
                    case "SETNX" -> "SET +NX";
                    case "PEXPIRE", "EXPIREAT", "PEXPIREAT" -> "EXPIRE with a millis or deadline parameter";
                    case "EVALSHA" -> "EVAL";
                    default -> null;
                };
        if (spelling != null) {
            throw tokens.error("write " + command + " as " + spelling);
        }
        return command;
    }

    private Set<Flag> flags() {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        while (tokens.take("+")) {
            flags.add(oneOf(FLAGS, "flag", tokens.word("a flag").toUpperCase(Locale.ROOT)));
        }
        return Collections.unmodifiableSet(flags);
    }

    private <T> T oneOf(Map<String, T> choices, String kind, String word) {
        T choice = choices.get(word);
        if (choice == null) {
            throw tokens.error(
                    "unknown " + kind + " \"" + word + "\"; the " + kind + "s are " + new TreeSet<>(choices.keySet()));
        }
        return choice;
    }

    private String refer(String type) {
        references.putIfAbsent(type, tokens.line());
        return type;
    }
}
