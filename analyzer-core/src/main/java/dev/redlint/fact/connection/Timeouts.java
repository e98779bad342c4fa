package dev.redlint.fact.connection;

import dev.redlint.fact.Facts;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.IndexedFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The command timeouts that the project gives its clients, in code and in the application's properties. */
public final class Timeouts {
    /** Its length is null where it is not known. */
    public record Timeout(Location location, @Nullable Duration length) {}

    private static final Set<String> SETTERS = Set.of(
            "commandTimeout",
            "readTimeout",
            "timeoutMillis",
            "socketTimeoutMillis",
            "setDefaultTimeout",
            "withTimeout",
            "setTimeout",
            "requestTimeout");
    private static final Pattern CLIENT_SETTINGS = Pattern.compile(
            "(Default)?(Lettuce|Jedis|Glide).*|Redis(URI|Client|ClusterClient).*|StatefulRedis.*|.*ServersConfig|SingleServerConfig|use\\w+Servers?");
    private static final List<String> ADDRESSES = List.of("host", "url", "cluster.nodes", "sentinel.master");

    private final Evaluator evaluator;
    private final Inspector inspector;
    private final AppProperties properties;
    private final List<Timeout> given = new ArrayList<>();
    private final List<Location> clients = new ArrayList<>();

    public Timeouts(Facts facts) {
        evaluator = facts.evaluator();
        inspector = new Inspector(evaluator);
        properties = facts.properties();
        Set<IndexedFile> files = new LinkedHashSet<>();
        for (String word : List.of("redis", "jedis", "lettuce", "redisson", "valkey", "glide")) {
            files.addAll(evaluator.resolver().index().mentioning(word));
        }
        inspector
                .calls(
                        files,
                        name -> SETTERS.contains(name)
                                || name.startsWith("create")
                                || name.matches(".*(Jedis|ConnectionFactory).*"))
                .forEach(this::read);
        properties.find("spring.data.redis.timeout").stream()
                .filter(each -> !each.isIgnoredByBoot())
                .forEach(each -> given.add(new Timeout(each.location(), each.duration())));
        for (String address : ADDRESSES) {
            properties.find("spring.data.redis." + address).stream()
                    .filter(each -> !each.isIgnoredByBoot()
                            && !properties.isRemote(each.location().file().module()))
                    .forEach(each -> clients.add(each.location()));
        }
    }

    public List<Timeout> given() {
        return given;
    }

    /** For each module that has no timeout anywhere, the first place that sets a client up. */
    public Collection<Location> missing() {
        Map<String, Location> first = new LinkedHashMap<>();
        for (Location client : clients) {
            SourceModule module = client.file().module();
            if (given.stream()
                    .noneMatch(each -> AppProperties.runTogether(
                            module, each.location().file().module()))) {
                first.putIfAbsent(module.name(), client);
            }
        }
        return first.values();
    }

    private void read(Call call) {
        Value timeout = SETTERS.contains(call.name()) ? setting(call) : null;
        boolean jedis = call.constructs() && Inspector.name(call).contains("Jedis") && inspector.isOnClient(call);
        timeout = jedis ? constructorArgument(call) : timeout;
        if (timeout != null) {
            given.add(new Timeout(
                    call.site().location(), length(timeout, call.site().file().module())));
        } else if (inspector.startsClient(call) && call.arguments().stream().allMatch(this::isInSight)) {
            clients.add(call.site().location());
        }
    }

    private @Nullable Value setting(Call call) {
        for (Value each = call.receiver();
                !call.arguments().isEmpty();
                each = ((Symbol) each).call().receiver()) {
            Type type = each.is(Symbol.Kind.FIELD) ? evaluator.typeOf(each) : each.type();
            boolean chained = each.is(Symbol.Kind.RESULT);
            if ((CLIENT_SETTINGS.matcher(type.name()).matches()
                            && evaluator.resolver().names().declaration(type) == null)
                    || (chained
                            && CLIENT_SETTINGS.matcher(((Symbol) each).name()).matches())) {
                return call.arguments().size() == 1 ? call.argument(0) : new Period(call.argument(0), call.argument(1));
            }
            if (!chained) {
                break;
            }
        }
        return null;
    }

    /** Jedis takes the timeout after the port, or the connect timeout and then the timeout of commands. */
    private @Nullable Value constructorArgument(Call call) {
        List<Value> arguments = call.arguments();
        int next = 0;
        while (next < arguments.size() && shape(arguments.get(next)) != Shape.NUMBER) {
            next++;
        }
        boolean cluster = Inspector.name(call).contains("Cluster");
        next += next > 0
                        && shape(arguments.get(next - 1)) == Shape.STRING
                        && !Inspector.name(call).contains("Sentinel")
                ? 1
                : 0;
        int end = next;
        while (end < arguments.size() && shape(arguments.get(end)) == Shape.NUMBER) {
            end++;
        }
        // A cluster's last number is how often it tries.
        int count = cluster && end - next > 1 ? end - next - 1 : end - next;
        return count <= 0 ? null : arguments.get(next + Math.min(count, 2) - 1);
    }

    private Shape shape(Value value) {
        return evaluator.typeOf(value).shape();
    }

    /** An object that comes from elsewhere, or from a file, may carry a timeout; so may a URL. */
    private boolean isInSight(Value argument) {
        Shape shape = shape(argument);
        if (shape == Shape.STRING || shape == Shape.NUMBER || Constant.isNull(argument)) {
            return !Objects.toString(Constant.string(evaluator.force(argument)), "")
                    .contains("timeout");
        }
        return evaluator.typeOf(argument).simpleName().endsWith("PoolConfig")
                || (argument instanceof Symbol made
                        && made.is(Symbol.Kind.RESULT)
                        && made.call().constructs());
    }

    private @Nullable Duration length(Value timeout, SourceModule module) {
        Value known = evaluator.force(timeout);
        Value amount = evaluator.force(known instanceof Period period ? period.amount() : known);
        if (amount instanceof Symbol property && property.is(Symbol.Kind.PROPERTY)) {
            amount = Constant.of(properties.resolve(module, "${" + property.name() + "}"));
        }
        Long millis = inspector.millis(known instanceof Period period ? new Period(amount, period.unit()) : amount);
        return millis == null ? null : Duration.ofMillis(millis);
    }
}
