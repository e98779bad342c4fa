package dev.redlint.conformance;

import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.util.ClassUtils;

/** Finds the public methods of a client that matter to a rule and have no line. It needs no server. */
final class Coverage {
    /** The commands that a rule reports, or that make it stay silent, by their {@link Sent#family}. */
    static final Set<String> WATCHED = Set.of("""
            KEYS HGETALL HKEYS HVALS SMEMBERS LRANGE ZRANGE SET MSET MSETNX GETSET HSET HSETNX SETRANGE GET GETEX GETDEL
            EXPIRE HEXPIRE PERSIST DEL UNLINK EXISTS INCR LPUSH RPUSH SADD ZADD XADD LTRIM XTRIM BLPOP BRPOP BZPOPMIN
            BZPOPMAX BLMOVE BRPOPLPUSH SINTER SUNION SDIFF ZINTER ZUNION ZDIFF EVAL RAW MULTI EXEC WATCH LOCK UNLOCK
            FLUSHALL FLUSHDB MONITOR SAVE""".split("\\s"));

    private Coverage() {}

    static String[] run(String[] client) throws ClassNotFoundException {
        Api api = Client.valueOf(client[0]).api();
        Set<String> gaps = new TreeSet<>();
        if (api.classes().isEmpty()) {
            gaps.add("no class has a model");
        }
        for (Class<?> type : api.classes()) {
            TypeModel model = api.model(type);
            for (Method method : Api.methods(type)) {
                if (api.line(model, method) == null && matters(model, method)) {
                    gaps.add(method.getDeclaringClass().getSimpleName() + "." + Api.signature(method) + ": no line");
                }
            }
            for (Class<?> parent : ClassUtils.getAllInterfacesForClassAsSet(type)) {
                gaps.addAll(unmodelled(api, model, parent));
            }
            for (Class<?> parent : type.getInterfaces()) {
                gaps.addAll(unmodelled(api, model, parent));
            }
        }
        return gaps.toArray(String[]::new);
    }

    /** A variable may have the type of any interface that declares the methods. */
    private static Set<String> unmodelled(Api api, TypeModel child, Class<?> parent) {
        boolean matters = Modifier.isPublic(parent.getModifiers())
                && !parent.getName().startsWith("java.")
                && api.model(parent) == null
                && Stream.of(parent.getDeclaredMethods()).anyMatch(method -> isWatched(api.line(child, method)));
        return matters ? Set.of(parent.getSimpleName() + ": no type line") : Set.of();
    }

    private static boolean matters(TypeModel model, Method method) {
        if (isOptions(model)) {
            return false;
        }
        return spellsCommand(method) || model.methods(method.getName()).stream().anyMatch(Coverage::isWatched);
    }

    private static boolean spellsCommand(Executable method) {
        return WATCHED.contains(Sent.family(method.getName().replaceFirst("(WithScores|Binary|Async)$", "")));
    }

    private static boolean isWatched(MethodModel line) {
        return line != null && line.command() != null && WATCHED.contains(Sent.family(line.command()));
    }

    /** Whether the type only gathers arguments. */
    static boolean isOptions(TypeModel model) {
        return model.lineage().size() == 1
                && !model.ownMethods().isEmpty()
                && model.ownMethods().stream()
                        .allMatch(line -> line.command() == null && MethodModel.THIS.equals(line.returns()));
    }
}
