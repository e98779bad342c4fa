package dev.redlint.fact.spring;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.Objects;
import java.util.Set;

/** Tells from the types in a manager's definition where its caches live. Shiro and Ehcache use the same names. */
final class CacheStores {
    enum Store {
        SPRING_DATA,
        REDISSON,
        OWN,
        OTHER
    }

    private static final Set<String> NEUTRAL = Set.of("CacheManager", "TransactionAwareCacheManagerProxy");

    private CacheStores() {}

    /** Whether it is a manager type of Spring's. */
    static boolean isSprings(Type type) {
        return type.simpleName().endsWith("CacheManager") && comesFrom(type, "org.springframework.");
    }

    /** Whether the type says which store is used, as the interface and the proxy do not. */
    static boolean isTelling(Type type) {
        return type.simpleName().contains("CacheManager") && !NEUTRAL.contains(type.simpleName());
    }

    static Store of(Resolver resolver, Type type) {
        for (Hierarchy.Ancestor ancestor : resolver.hierarchy().lineage(type)) {
            String name = ancestor.type().simpleName();
            if (name.startsWith("RedisCacheManager") && comesFrom(ancestor.type(), "org.springframework.data.redis.")) {
                return Store.SPRING_DATA;
            }
            if (name.startsWith("RedissonSpring") && comesFrom(ancestor.type(), "org.redisson.")) {
                return Store.REDISSON;
            }
        }
        boolean usesRedis = resolver.hierarchy().lineage(type).stream()
                .map(Hierarchy.Ancestor::declaration)
                .filter(Objects::nonNull)
                .flatMap(own -> own.unit().imports().stream())
                .anyMatch(each -> each.name().matches("org\\.(redisson|springframework\\.data\\.redis)\\..*"));
        return usesRedis ? Store.OWN : Store.OTHER;
    }

    static boolean comesFrom(Type type, String prefix) {
        TypeDecl scope = type.scope();
        if (scope == null || Character.isLowerCase(type.name().charAt(0))) {
            return type.name().startsWith(prefix);
        }
        String outermost = type.name().replaceFirst("\\..*", "");
        boolean byWildcard = false;
        for (Unit.Import each : scope.unit().imports()) {
            if (each.brings(outermost)) {
                return each.name().startsWith(prefix);
            }
            byWildcard |= each.wildcard()
                    && each.name().startsWith(prefix)
                    && each.name().endsWith(".cache");
        }
        return byWildcard;
    }
}
