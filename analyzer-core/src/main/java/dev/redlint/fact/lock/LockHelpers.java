package dev.redlint.fact.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.Work;
import dev.redlint.program.model.Role;
import dev.redlint.program.naming.LockWords;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a method that is built to take or release a lock from a general helper, by the commands of its class. */
final class LockHelpers {

    /** One class's use of one kind of key. */
    private record Subject(TypeDecl owner, String pattern) {
        Subject(RedisCall call) {
            this(call.method().owner(), call.key().pattern());
        }
    }

    private final Facts facts;
    private final Map<TypeDecl, Map<String, List<RedisCall>>> kinCalls = new HashMap<>();
    private final Map<Subject, List<RedisCall>> acquires = new HashMap<>();
    private final Map<Subject, Boolean> lockClasses = new HashMap<>();

    LockHelpers(Facts facts) {
        this.facts = facts;
    }

    /** Whether the method decides more about its SETNX than a general helper, which only passes it on. */
    boolean takes(RedisCall setnx) {
        return choosesValue(setnx)
                || setnx.trace().onKeyOf(setnx).stream()
                        .anyMatch(other -> !other.command().isSetIfAbsent())
                || (!setnx.method().header().is(Modifier.PRIVATE) && isInLockClass(setnx));
    }

    static boolean choosesValue(RedisCall setnx) {
        Value value = setnx.command().argument(Role.VALUE);
        return value != null
                && (Tokens.isDeadline(setnx)
                        || value.provenance().stream().noneMatch(source -> source.is(Symbol.Kind.PARAMETER)));
    }

    /** Whether its class sends only what a lock needs, and takes one. */
    boolean isInLockClass(RedisCall call) {
        return lockClasses.computeIfAbsent(new Subject(call), unused -> {
            List<RedisCall> beside = acquiresBeside(call);
            boolean leased = beside.stream()
                    .allMatch(each -> each.command().expiry().isGiven() || each.next(Command::givesExpiry) != null);
            return !beside.isEmpty()
                    && facts.callsIn(call.method().owner()).stream().allMatch(each -> servesLock(each, leased));
        });
    }

    /** A lone EXPIRE renews a lease; beside a bare SETNX it is a building block, as a lone GET is anywhere. */
    private static boolean servesLock(RedisCall call, boolean leased) {
        Command command = call.command();
        if (command.access() == null || command.isSetIfAbsent() || command.deletesKey()) {
            return true;
        }
        boolean isOffered = call.forwards()
                && !call.method().header().is(Modifier.PRIVATE)
                && call.trace().onKeyOf(call).isEmpty();
        return switch (command.name()) {
            case "EXISTS", "TTL", "PTTL", "GETSET", "LOCK", "UNLOCK" -> true;
            case "SET" -> call.previous(Command::isSetIfAbsent) != null || command.script() != null;
            case "EXPIRE" -> leased || !isOffered;
            case "GET" -> !isOffered || Verdicts.returnsTruth(call.method());
            default -> command.script() != null;
        };
    }

    /** The SETNX calls on such a key in the call's class, its ancestors and its descendants. */
    List<RedisCall> acquiresBeside(RedisCall call) {
        return acquires.computeIfAbsent(
                new Subject(call),
                unused -> onSamePattern(call).stream()
                        .filter(other -> other.command().isSetIfAbsent())
                        .toList());
    }

    /** The deletes of such a key there, by methods that do nothing else. */
    List<RedisCall> releasesBeside(RedisCall call) {
        return onSamePattern(call).stream().filter(this::onlyDeletes).toList();
    }

    private boolean onlyDeletes(RedisCall call) {
        String pattern = call.key().pattern();
        return call.command().deletesKey()
                && call.trace().calls().stream()
                        .allMatch(other -> other.command().access() == null
                                || (!other.command().writes()
                                        && other.key().pattern().equals(pattern)))
                && call.trace().flow().nodes().stream()
                        .noneMatch(node -> node.isWork()
                                && node.outermostCall() != call.chain().get(0)
                                && Work.isSubstantial(facts.evaluator(), node));
    }

    /** Whether its class has another method that does just the same, so that this one is there for a purpose. */
    boolean hasTwin(RedisCall delete) {
        return facts.callsIn(delete.method().owner()).stream()
                .anyMatch(other -> other.method() != delete.method()
                        && other.forwards()
                        && other.method().parameters().size()
                                == delete.method().parameters().size()
                        && onlyDeletes(other));
    }

    /** Whether its class offers it beside a write of any key, and does not call it a release. */
    boolean isGeneralDelete(RedisCall delete) {
        return !delete.method().header().is(Modifier.PRIVATE)
                && !Words.hasAny(delete.method().name(), LockWords.RELEASING)
                && onSamePattern(delete).stream()
                        .anyMatch(other -> other.forwards()
                                && other.command().writes()
                                && !other.command().isSetIfAbsent()
                                && other.previous(Command::isSetIfAbsent) == null);
    }

    /** Whether it only sends the command for a method of its ancestor, which is the one that releases the lock. */
    boolean isStepOfRelease(RedisCall delete) {
        TypeDecl owner = delete.method().owner();
        Hierarchy hierarchy = facts.evaluator().resolver().hierarchy();
        return !delete.method().header().is(Modifier.PUBLIC)
                && delete.outers().stream()
                        .map(outer -> outer.method().owner())
                        .anyMatch(caller -> caller != owner && hierarchy.isSubtype(Type.of(owner), caller));
    }

    List<RedisCall> onSamePattern(RedisCall call) {
        return kinCalls.computeIfAbsent(call.method().owner(), this::callsOfKin)
                .getOrDefault(call.key().pattern(), List.of());
    }

    private Map<String, List<RedisCall>> callsOfKin(TypeDecl owner) {
        Hierarchy hierarchy = facts.evaluator().resolver().hierarchy();
        Set<TypeDecl> kin = new LinkedHashSet<>(List.of(owner));
        kin.addAll(hierarchy.subtypes(owner));
        hierarchy.lineage(Type.of(owner)).stream()
                .map(Hierarchy.Ancestor::declaration)
                .filter(Objects::nonNull)
                .forEach(kin::add);
        return kin.stream()
                .flatMap(type -> facts.callsIn(type).stream())
                .collect(Collectors.groupingBy(call -> call.key().pattern()));
    }
}
