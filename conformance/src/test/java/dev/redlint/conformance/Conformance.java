package dev.redlint.conformance;

import dev.redlint.conformance.Claim.Edge;
import dev.redlint.conformance.Observer.Traffic;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a model from a connected client to every object that it leads to, and tries each method on the server. */
final class Conformance {
    static final String CONFIRMED = "confirmed ";

    /** These leave a connection in another state. */
    private static final Set<String> DISTURBING =
            Set.of("MULTI", "EXEC", "DISCARD", "WATCH", "MONITOR", "SHUTDOWN", "DEBUG");

    private static final Set<String> FILLING = Set.of("SET", "HSET", "RPUSH", "SADD", "ZADD", "XADD", "LOCK");

    private static final Set<Flag> WAYS_OF_SENDING = EnumSet.of(Flag.ATOMIC, Flag.PIPELINED, Flag.REACTIVE);
    private static final int MOST_HUNG = 3;

    /** Of the methods that another receiver has been through, a few show whether this one has the right key and flags. */
    private static final int MOST_REPEATS = 4;

    private final Client client;
    private final int port;
    private final Observer observer;
    private final Api api;
    private final Calls calls;
    private final List<String> report = new ArrayList<>();
    private final Set<List<Object>> tried = new HashSet<>();
    private Session session = new Session();
    private int ids;
    private int hung;
    private int repeats;

    private Conformance(Client client, int port, Observer observer) throws ClassNotFoundException {
        this.client = client;
        this.port = port;
        this.observer = observer;
        this.api = client.api();
        this.calls = new Calls(api, () -> session.samples());
    }

    /** An entry for each call that bears out its line, and for each that does not. */
    static String[] run(String[] clientAndPort) throws Exception {
        int port = Integer.parseInt(clientAndPort[1]);
        try (Observer observer = new Observer(port)) {
            Conformance conformance = new Conformance(Client.valueOf(clientAndPort[0]), port, observer);
            try {
                conformance.walk();
            } finally {
                conformance.session.close();
            }
            return conformance.report.toArray(String[]::new);
        }
    }

    private void walk() throws Exception {
        reconnect();
        Deque<Receiver> open = new ArrayDeque<>();
        session.rootTypes().forEach(type -> open.add(Receiver.root(type, api.model(type))));
        open.addAll(objectsOfOneKey());
        Set<List<Object>> seen = new HashSet<>();
        Set<String> reachedPaths = new HashSet<>();
        Map<String, String> unreached = new HashMap<>();
        while (!open.isEmpty()) {
            Receiver receiver = open.remove();
            Claim claim = new Claim(++ids, Edge.NONE);
            boolean[] reached = {false};
            Traffic traffic = observer.watch(
                    claim,
                    () -> Results.await(receiver.lend(session, claim, object -> {
                        reached[0] = receiver.type().isInstance(object);
                        return null;
                    })));
            if (!reached[0]) {
                unreached.putIfAbsent(
                        receiver.path(), "gives no " + receiver.type().getSimpleName() + traffic.failure());
                continue;
            }
            reachedPaths.add(receiver.path());
            if (seen.add(List.of(
                    receiver.type(),
                    claim.flags.stream().filter(WAYS_OF_SENDING::contains).toList()))) {
                repeats = 0;
                for (Method method : receiver.methods()) {
                    open.addAll(tryOut(receiver, method));
                }
            }
        }
        // One overload that leads there is enough.
        unreached.keySet().removeAll(reachedPaths);
        unreached.forEach((path, why) -> report.add(path + ": " + why));
    }

    /** Those that a constructor binds to a key. */
    private List<Receiver> objectsOfOneKey() {
        List<Receiver> found = new ArrayList<>();
        for (Class<?> type : api.classes()) {
            TypeModel model = api.model(type);
            Stream.of(type.getConstructors())
                    .filter(maker -> maker.getParameterCount() == 2 && maker.getParameterTypes()[0] == String.class)
                    .forEach(maker -> {
                        MethodModel line = api.line(model, maker);
                        if (line != null && Calls.has(line, Role.KEY) && !Coverage.isOptions(model)) {
                            found.add(Receiver.statics(type, model)
                                    .returnedBy(calls.of(maker, line).get(0)));
                        }
                    });
        }
        return found;
    }

    /** Returns the receivers that the method leads to. */
    private List<Receiver> tryOut(Receiver receiver, Method method) throws Exception {
        MethodModel line = api.line(receiver.model(), method);
        if (session.avoids(method.getDeclaringClass().getSimpleName() + "." + Api.signature(method))) {
            return List.of();
        }
        if (line == null) {
            if (tried.add(List.of(method))) {
                probe(receiver, method);
            }
            return List.of();
        }
        // Nothing here may make a client connect anywhere but to the test's server.
        if (line.flags().contains(Flag.STARTS) || (line.flags().contains(Flag.OPENS) && line.command() == null)) {
            return List.of();
        }
        List<Call> forms = new ArrayList<>(calls.of(method, line));
        if (line.command() != null && (tried.add(List.of(method, line)) || repeats++ < MOST_REPEATS)) {
            for (MethodModel other : receiver.model().methods(method.getName())) {
                if (other.takes(method.getParameterCount())
                        && other.parameters().stream()
                                .anyMatch(each -> each.types().contains("null"))) {
                    forms.addAll(calls.of(method, other));
                }
            }
            for (Call call : forms) {
                check(receiver, call);
            }
        }
        int callback = Receiver.callbackIndex(line);
        if (callback >= 0) {
            TypeModel given =
                    receiver.model().library().type(line.parameterAt(callback).callbackType());
            return api.classes().stream()
                    .filter(type -> given.equals(api.model(type)))
                    .map(type -> receiver.givenBy(forms.get(0), callback, type, given))
                    .toList();
        }
        return line.returns() == null || line.flags().contains(Flag.OPENS) || api.model(method.getReturnType()) == null
                ? List.of()
                : forms.stream().map(receiver::returnedBy).toList();
    }

    private void check(Receiver receiver, Call call) throws Exception {
        Claim claim = claim(call, ++ids, Edge.NONE);
        Traffic traffic = send(receiver, call, claim);
        if (call.line().command().equals("RAW") && claim.keys.isEmpty() && !claim.flags.contains(Flag.NAMED)) {
            // This form has no words, and a command cannot do without.
            return;
        }
        boolean holds = claim.holds(traffic, traffic);
        if (!holds && !traffic.hung()) {
            // What a script sends depends on whether the key exists.
            fill(receiver, ++ids);
            Claim again = claim(call, ids, Edge.NONE);
            Traffic filled = send(receiver, call, again);
            holds = claim.holds(traffic, filled) || again.holds(filled, traffic);
        }
        boolean lazy = Results.needsSubscriber(Samples.resultOf(call.method()));
        if (!holds) {
            disagree(receiver, call.method(), "the model says " + claim + ", the server saw " + traffic);
        } else if (lazy && !claim.flags.contains(Flag.REACTIVE)) {
            disagree(receiver, call.method(), "the model lacks REACTIVE");
        } else {
            receiver.model().lineage().stream()
                    .filter(type -> type.ownMethods().contains(call.line()))
                    .forEach(type -> report.add(CONFIRMED + LineName.of(type, call.line())));
            checkEdges(receiver, call, claim);
        }
    }

    private void checkEdges(Receiver receiver, Call call, Claim plain) throws Exception {
        Set<Edge> edges = EnumSet.noneOf(Edge.class);
        if (plain.unitMillis > 0) {
            edges.addAll(List.of(Edge.ZERO_TTL, Edge.MINUS_ONE_TTL));
        }
        if (Set.of("SET", "GETSET").contains(plain.command) && !plain.flags.contains(Flag.NX)) {
            edges.add(Edge.NULL_VALUE);
        }
        for (Edge edge : edges) {
            Claim claim = claim(call, ++ids, edge);
            Traffic traffic = send(receiver, call, claim);
            if (!claim.holdsAtEdge(traffic)) {
                disagree(receiver, call.method(), "the model says " + claim + ", the server saw " + traffic);
            }
        }
    }

    /** Calls a method that has no line, unless the receiver is a connection, whose methods may close or move it. */
    private void probe(Receiver receiver, Method method) throws Exception {
        boolean isConnection = Stream.of("close", "shutdown", "multi", "execute")
                .anyMatch(name -> !receiver.model().methods(name).isEmpty());
        if (isConnection || !receiver.type().isInterface()) {
            return;
        }
        Claim claim = new Claim(++ids, Edge.NONE);
        Traffic traffic = observer.watch(
                claim,
                () -> Results.await(receiver.lend(session, claim, object -> {
                    List<Object> arguments = new ArrayList<>();
                    Api.arguments(method)
                            .forEach(type -> arguments.add(session.samples().any(type)));
                    return Samples.invoke(method, object, arguments);
                })));
        if (traffic.commands().stream()
                .anyMatch(sent -> !sent.inScript()
                        && Coverage.WATCHED.contains(sent.name())
                        && !Set.of("EVAL", "MULTI", "EXEC").contains(sent.name())
                        && (!sent.name().endsWith("RANGE") || sent.toString().contains(" 0 -1"))
                        && sent.keys().get().containsAll(claim.keys))) {
            disagree(receiver, method, "no line, and the server saw " + traffic);
        }
    }

    private static Claim claim(Call call, int id, Edge edge) {
        Claim claim = new Claim(id, edge);
        MethodModel line = call.line();
        claim.command = switch (line.command()) {
            case "RAW" ->
                line.flags().contains(Flag.NAMED)
                        ? line.name().replaceFirst("[A-Z].*", "").toUpperCase(Locale.ROOT)
                        : Calls.RAW_COMMAND;
            case "LOCK" -> "EXPIRE";
            case "UNLOCK" -> "DEL";
            default -> line.command();
        };
        return claim;
    }

    private Traffic send(Receiver receiver, Call call, Claim claim) throws Exception {
        Traffic traffic = observer.watch(
                claim,
                () -> Results.await(receiver.lend(session, claim, object -> {
                    Object result = call.on(object, claim);
                    return call.line().returns() == null ? result : session.flushAfter(result, unused -> null);
                })));
        if (traffic.hung() && ++hung > MOST_HUNG) {
            throw new IllegalStateException("Too many calls did not return; the last was " + call.method());
        }
        if (traffic.hung() || DISTURBING.contains(claim.command)) {
            reconnect();
        }
        return traffic;
    }

    /** Writes to the key through the receiver itself, which knows how it stores its data. */
    private void fill(Receiver receiver, int id) throws Exception {
        for (Method method : receiver.methods()) {
            MethodModel line = api.line(receiver.model(), method);
            if (line != null
                    && line.command() != null
                    && FILLING.contains(line.command())
                    && !line.flags().contains(Flag.XX)
                    && !line.flags().contains(Flag.IFEQ)) {
                Call call = calls.of(method, line).get(0);
                send(receiver, call, claim(call, id, Edge.NONE));
                return;
            }
        }
    }

    private void disagree(Receiver receiver, Executable method, String how) {
        report.add(receiver.model() + "." + Api.signature(method) + ": " + how + " on " + receiver.path());
    }

    private void reconnect() throws Exception {
        session.close();
        session = new Session();
        client.connect(port, session);
    }
}
