package dev.redlint.summary.database;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.Users;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells from the words of the files, with next to nothing parsed, which types can get at the database. That keeps the
 * search for statements out of the classes that only handle data.
 */
final class Gateways {
    /** The annotations that make an interface a mapper or a repository, where it extends none. */
    private static final List<String> ANNOTATIONS = List.of(
            "Mapper",
            "Repository",
            "Select",
            "Insert",
            "Update",
            "Delete",
            "SelectProvider",
            "UpdateProvider",
            "Query",
            "SqlQuery",
            "SqlUpdate");

    private final Evaluator evaluator;
    private final Index index;
    private final List<Library> libraries;
    private final MapperFiles files;
    private final Map<String, Boolean> direct = new HashMap<>();
    private final Map<String, Boolean> indirect = new HashMap<>();
    private @Nullable Boolean used;
    private @Nullable Set<IndexedFile> gateways;
    private @Nullable Set<IndexedFile> users;
    private @Nullable List<String> scanned;

    Gateways(Evaluator evaluator, List<Library> libraries, MapperFiles files) {
        this.evaluator = evaluator;
        this.index = evaluator.resolver().index();
        this.libraries = libraries;
        this.files = files;
    }

    boolean exist() {
        if (used == null) {
            used = libraries.stream()
                            .anyMatch(
                                    library -> !Users.importing(library, index).isEmpty())
                    || !files.namespaces().isEmpty();
        }
        return used;
    }

    /** Whether the call may itself be a statement. */
    boolean mayBeStatement(Call call) {
        return !call.constructs() && exist() && mayBe(call.receiver(), this::isGateway);
    }

    /** Whether the call may be a statement, or lead to one. */
    boolean mayLeadToStatement(Call call) {
        return exist() && mayBe(call.receiver(), type -> isGateway(type) || usesGateway(type));
    }

    /** Works out a member's type only where its owner passes the test, since that parses the owner. */
    private boolean mayBe(Value receiver, Predicate<Type> test) {
        if (receiver.type().isKnown() || !(receiver instanceof Symbol symbol)) {
            return holds(receiver.type(), test);
        }
        if (symbol.is(Symbol.Kind.FIELD) || symbol.is(Symbol.Kind.RESULT)) {
            Call call = symbol.call();
            if (symbol.is(Symbol.Kind.RESULT)
                    && call.arguments().stream()
                            .anyMatch(each -> each instanceof Constant && holds(each.type(), test))) {
                return true;
            }
            boolean own = call.isOnThis()
                    || call.receiver().type().declaration()
                            == call.scope().method().owner();
            if (!own && !mayBe(call.receiver(), test)) {
                return false;
            }
            // A chain of a library's builder may pass through types that no model names.
            return holds(evaluator.typeOf(symbol), test)
                    || (!own && !evaluator.typeOf(symbol).isKnown());
        }
        boolean passesOn = symbol.is(Symbol.Kind.ELEMENT) || symbol.is(Symbol.Kind.CHOICE);
        return passesOn && symbol.operands().stream().anyMatch(each -> mayBe(each, test));
    }

    private static boolean holds(Type type, Predicate<Type> test) {
        return (type.shape() == Shape.OTHER && test.test(type.withDimensions(0)))
                || type.arguments().stream().anyMatch(each -> holds(each, test));
    }

    private boolean isGateway(Type type) {
        TypeModel model = evaluator.resolver().names().model(type);
        return model != null
                ? libraries.contains(model.library())
                : direct.computeIfAbsent(
                        type.simpleName(),
                        name -> !Collections.disjoint(gateways(), index.family().ancestry(name)));
    }

    /** Whether the file names a type of a database library, or extends a class that does. */
    boolean isGateway(IndexedFile file) {
        return gateways().contains(file)
                || file.words().extended().stream().anyMatch(name -> isGateway(Type.jdk(name)));
    }

    private boolean usesGateway(Type type) {
        if (users == null) {
            users = index.family().dependents(gateways());
        }
        Set<IndexedFile> reaching = users;
        return type.name().isEmpty()
                || indirect.computeIfAbsent(
                        type.simpleName(), name -> !Collections.disjoint(reaching, index.declaring(name)));
    }

    /** The files that name a type of a database library, and those of the mappers. */
    private Set<IndexedFile> gateways() {
        if (gateways == null) {
            Set<IndexedFile> found = new HashSet<>();
            for (Library library : libraries) {
                List<IndexedFile> importing = Users.importing(library, index);
                for (TypeModel type : importing.isEmpty() ? List.<TypeModel>of() : library.types()) {
                    found.addAll(
                            Index.mentioning(type.name().substring(type.name().lastIndexOf('.') + 1), importing));
                }
                ANNOTATIONS.forEach(name -> found.addAll(Index.mentioning(name, importing)));
            }
            files.namespaces().forEach(name -> found.addAll(declaring(name)));
            if (!scannedPackages().isEmpty()) {
                index.mentioning("interface").stream()
                        .filter(file -> isScanned(file.words().packageName()))
                        .forEach(found::add);
            }
            gateways = found;
        }
        return gateways;
    }

    List<IndexedFile> declaring(String qualifiedName) {
        return index.declaring(
                qualifiedName.substring(Math.max(qualifiedName.lastIndexOf('.'), qualifiedName.lastIndexOf('$')) + 1));
    }

    /** Whether MyBatis implements the interface. */
    boolean isMapper(TypeDecl type) {
        boolean converts =
                type.unit().imports().stream().anyMatch(each -> each.name().startsWith("org.mapstruct"));
        return type.kind() == TypeDecl.Kind.INTERFACE
                && !converts
                && type.header().annotation("FeignClient") == null
                && (type.header().annotation("Mapper") != null
                        || (isScanned(type.unit().packageName())
                                && index.extending(type.name()).isEmpty()));
    }

    private boolean isScanned(String packageName) {
        return scannedPackages().stream().anyMatch(pattern -> Key.matches(pattern + "*", packageName));
    }

    private List<String> scannedPackages() {
        if (scanned == null) {
            scanned = new ArrayList<>();
            for (Unit unit : index.units(index.mentioning("MapperScan"))) {
                for (TypeDecl type : unit.types()) {
                    Annotation scan = type.header().annotation("MapperScan");
                    if (scan != null && !scan.members().containsKey("annotationClass")) {
                        scanned.addAll(scan.strings("value"));
                        scanned.addAll(scan.strings("basePackages"));
                    }
                }
            }
        }
        return scanned;
    }
}
