package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.source.SourceModule;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says which template Spring injects into a field, by its rules for names, types and {@code @Primary}. */
final class TemplateBeans {

    /** @param method null for a bean of Spring Boot's own */
    record Bean(List<String> names, TypeRef type, @Nullable MethodDecl method) {}

    private final Facts facts;
    private final Index index;
    private final List<Bean> declared = new ArrayList<>();
    private final Map<FieldDecl, Optional<Bean>> injected = new HashMap<>();
    private @Nullable Boolean bootApplies;

    TemplateBeans(Facts facts) {
        this.facts = facts;
        index = facts.evaluator().resolver().index();
        Set<IndexedFile> files = new LinkedHashSet<>(index.mentioning(Templates.PLAIN));
        files.addAll(index.mentioning(Templates.STRINGS));
        for (Unit unit : index.units(Index.mentioning("Bean", files))) {
            for (MethodDecl method : unit.methods()) {
                if (method.header().annotation("Bean") != null
                        && method.code() != null
                        && method.returnType().simpleName().matches("(String)?RedisTemplate")) {
                    List<String> names = names(method.header(), "Bean");
                    declared.add(
                            new Bean(names.isEmpty() ? List.of(method.name()) : names, method.returnType(), method));
                }
            }
        }
    }

    boolean defines(String type) {
        return declared.stream().anyMatch(bean -> bean.type().simpleName().equals(type));
    }

    @Nullable
    Bean injectedInto(FieldDecl field) {
        return injected.computeIfAbsent(field, unused -> Optional.ofNullable(choose(field)))
                .orElse(null);
    }

    private @Nullable Bean choose(FieldDecl field) {
        Header header = field.header();
        List<Bean> beans = visibleFrom(field.owner().unit().file().module());
        List<String> wanted = names(header, "Qualifier", "Resource", "Named");
        boolean annotated = header.hasAny(Annotation.INJECTS);
        if (!wanted.isEmpty()) {
            return only(beans, bean -> bean.names().containsAll(wanted));
        }
        if (!annotated && !isGivenByType(field)) {
            return null;
        }
        Predicate<Bean> named = bean -> bean.names().contains(field.name());
        if (header.annotation("Resource") != null && beans.stream().anyMatch(named)) {
            return only(beans, named);
        }
        beans.removeIf(bean -> !fits(bean.type(), field.type()));
        Bean primary = only(
                beans, bean -> bean.method() != null && bean.method().header().annotation("Primary") != null);
        return beans.size() == 1 ? beans.get(0) : primary != null ? primary : only(beans, named);
    }

    /** Whether a component gets the field through a constructor or setter whose parameters name no bean. */
    private boolean isGivenByType(FieldDecl field) {
        TypeDecl owner = field.owner();
        return owner.header()
                        .hasAny(Set.of(
                                "Component", "Service", "Repository", "Controller", "RestController", "Configuration"))
                && !index.fileOf(owner.unit()).words().has("Qualifier")
                && !field.header().is(Modifier.STATIC);
    }

    private List<Bean> visibleFrom(SourceModule module) {
        List<Bean> beans = new ArrayList<>(declared);
        beans.removeIf(bean -> !AppProperties.runTogether(
                module,
                Objects.requireNonNull(bean.method()).owner().unit().file().module()));
        if (bootApplies()) {
            if (beans.stream().noneMatch(bean -> bean.names().contains("redisTemplate"))) {
                TypeRef type = new TypeRef(Templates.PLAIN, List.of(TypeRef.INFERRED, TypeRef.INFERRED), 0);
                beans.add(new Bean(List.of("redisTemplate"), type, null));
            }
            if (beans.stream().noneMatch(bean -> bean.type().simpleName().equals(Templates.STRINGS))) {
                beans.add(new Bean(List.of("stringRedisTemplate"), TypeRef.named(Templates.STRINGS), null));
            }
        }
        return beans;
    }

    /** Boot's templates stand back for beans in XML or in a library, and for classes that extend a template. */
    private boolean bootApplies() {
        if (bootApplies == null) {
            bootApplies = !index.mentioning("SpringBootApplication").isEmpty()
                    && !facts.hasBlindSpots()
                    && index.extending(Templates.PLAIN).isEmpty()
                    && facts.project().resources().stream()
                            .noneMatch(file -> file.name().endsWith(".xml")
                                    && !file.name().endsWith("Mapper.xml")
                                    && file.text().contains(Templates.PLAIN));
        }
        return bootApplies;
    }

    private static boolean fits(TypeRef bean, TypeRef field) {
        if (!field.simpleName().matches("RedisTemplate|RedisOperations")) {
            return field.simpleName().equals(bean.simpleName());
        }
        List<String> has = bean.simpleName().equals(Templates.STRINGS) ? List.of("String", "String") : arguments(bean);
        return field.arguments().isEmpty() || has.equals(arguments(field));
    }

    private static List<String> arguments(TypeRef type) {
        return type.arguments().stream().map(TypeRef::simpleName).toList();
    }

    private static @Nullable Bean only(List<Bean> beans, Predicate<Bean> test) {
        List<Bean> passing = beans.stream().filter(test).toList();
        return passing.size() == 1 ? passing.get(0) : null;
    }

    /** A name that is not a literal matches only the same expression. */
    private static List<String> names(Header header, String... annotations) {
        List<String> names = new ArrayList<>();
        for (String each : annotations) {
            Annotation annotation = header.annotation(each);
            for (String member : annotation == null ? List.<String>of() : List.of("value", "name")) {
                Objects.requireNonNull(annotation)
                        .elements(member)
                        .forEach(name -> names.add(
                                name instanceof Expr.Literal literal
                                        ? String.valueOf(literal.value())
                                        : name.toString()));
            }
        }
        return names;
    }
}
