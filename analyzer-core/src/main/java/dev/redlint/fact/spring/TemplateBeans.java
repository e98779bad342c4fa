package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.program.bean.Bean;
import dev.redlint.program.bean.BeanGraph;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.source.SourceModule;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which template Spring injects into a field, by its rules for names, types and {@code @Primary}. */
final class TemplateBeans {

    private final Facts facts;
    private final Index index;
    private final BeanGraph graph;
    private final List<Bean> declared = new ArrayList<>();
    private final Map<FieldDecl, Optional<Bean>> injected = new HashMap<>();
    private @Nullable Boolean bootApplies;

    TemplateBeans(Facts facts) {
        this.facts = facts;
        index = facts.evaluator().resolver().index();
        graph = facts.evaluator().resolver().beans();
        Stream.of(Templates.PLAIN, Templates.STRINGS)
                .flatMap(type -> graph.factories(type).stream()
                        .filter(bean -> bean.type().simpleName().equals(type)))
                .forEach(declared::add);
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
        List<Bean> beans = visibleFrom(field.owner().unit().file().module());
        return graph.injectedInto(field, beans, bean -> fits(bean.type(), field.type()));
    }

    private List<Bean> visibleFrom(SourceModule module) {
        List<Bean> beans = new ArrayList<>(declared);
        beans.removeIf(bean -> !AppProperties.runTogether(
                module,
                Objects.requireNonNull(bean.factory()).owner().unit().file().module()));
        if (bootApplies()) {
            if (beans.stream().noneMatch(bean -> bean.names().contains("redisTemplate"))) {
                TypeRef type = new TypeRef(Templates.PLAIN, List.of(TypeRef.INFERRED, TypeRef.INFERRED), 0);
                beans.add(Bean.ofFramework("redisTemplate", type));
            }
            if (beans.stream().noneMatch(bean -> bean.type().simpleName().equals(Templates.STRINGS))) {
                beans.add(Bean.ofFramework("stringRedisTemplate", TypeRef.named(Templates.STRINGS)));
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
}
