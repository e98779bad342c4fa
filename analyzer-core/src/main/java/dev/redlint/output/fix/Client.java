package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;

/** The API that a call is written in, as far as its own file tells. */
enum Client {
    JEDIS,
    LETTUCE,
    SPRING,
    SPRING_CONNECTION,
    REDISSON,
    OTHER;

    static Client of(Source source, MethodCallExpr call) {
        Expression receiver = call.getScope().orElseThrow();
        if (receiver instanceof MethodCallExpr maker) {
            String name = maker.getNameAsString();
            if (name.matches("opsFor\\w+|bound\\w+Ops")) {
                return SPRING;
            }
            if (name.equals("getBucket") || name.equals("sync")) {
                return name.equals("sync") ? LETTUCE : REDISSON;
            }
            return name.endsWith("Commands")
                            && source.imported("org.springframework.data.redis").isPresent()
                    ? SPRING_CONNECTION
                    : OTHER;
        }
        String type = Nodes.declaredType(receiver).replaceAll("<.*", "").replaceAll(".*\\.", "");
        if (type.matches("(Unified)?Jedis(Pooled|Cluster|Commands)?|Pipeline")) {
            return JEDIS;
        }
        if (type.matches("Redis(Advanced)?(Cluster)?(Async)?Commands")
                && source.imported("io.lettuce").isPresent()) {
            return LETTUCE;
        }
        if (type.matches("(String)?RedisTemplate|RedisOperations|(Bound)?ValueOperations")) {
            return SPRING;
        }
        if (type.equals("RedisConnection")
                || (type.matches("Object|var") && call.getNameAsString().equals("setNX"))) {
            return SPRING_CONNECTION;
        }
        return type.matches("R[A-Z][a-z]\\w*") ? REDISSON : OTHER;
    }

    static String jedisPackage(Source source) {
        return source.imported("io.valkey").orElse("redis.clients.jedis");
    }
}
