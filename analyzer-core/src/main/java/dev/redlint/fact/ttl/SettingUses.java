package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the unit of a setting from what code other than Redis calls does with it. */
public final class SettingUses {
    /** The JDK's methods that read a clock, or that name the unit of their argument. */
    private static final Set<String> TELLING = Set.of(
            "currentTimeMillis",
            "getTime",
            "toEpochMilli",
            "getEpochSecond",
            "plusMillis",
            "plusSeconds",
            "plusMinutes",
            "plusHours",
            "plusDays");

    public record Use(long unitMillis, Site site) {}

    private final Facts facts;
    private final Evaluator evaluator;
    private final Units units;
    private final Map<FieldDecl, Optional<Use>> known = new HashMap<>();

    public SettingUses(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.units = new Units(facts);
    }

    /** A use that shows the unit of the field that the amount is; null where none does, or two disagree. */
    public @Nullable Use of(Value amount) {
        FieldDecl setting = units.field(amount);
        return setting == null
                ? null
                : known.computeIfAbsent(setting, this::find).orElse(null);
    }

    private Optional<Use> find(FieldDecl setting) {
        List<Use> uses = new ArrayList<>();
        for (Unit unit : evaluator.resolver().index().units(readers(setting))) {
            for (MethodDecl method : unit.methods()) {
                if (method.mayCall(TELLING::contains)) {
                    addUses(method, setting, uses);
                }
            }
        }
        return uses.stream().map(Use::unitMillis).distinct().count() == 1 ? Optional.of(uses.get(0)) : Optional.empty();
    }

    private Set<IndexedFile> readers(FieldDecl setting) {
        List<IndexedFile> users =
                evaluator.resolver().index().mentioning(setting.owner().name());
        String name = setting.name();
        Set<IndexedFile> files = new LinkedHashSet<>(Index.mentioning(name, users));
        files.addAll(Index.mentioning("get" + Character.toUpperCase(name.charAt(0)) + name.substring(1), users));
        files.removeIf(file -> TELLING.stream().noneMatch(file.words()::has));
        return files;
    }

    private void addUses(MethodDecl method, FieldDecl setting, List<Use> uses) {
        for (Point point : SharedOutlines.of(facts).calls(method)) {
            Call call = point.call();
            if (call.name().startsWith("plus")
                    && TELLING.contains(call.name())
                    && call.arguments().size() == 1) {
                add(
                        call.argument(0),
                        Durations.unitMillis(call.name().substring("plus".length())),
                        setting,
                        call,
                        uses);
            }
            call.arguments().forEach(argument -> addSums(argument, setting, call, uses));
            if (Units.isNow(Symbol.result(call))) {
                addSums(SharedOutlines.of(facts).result(method), setting, call, uses);
            }
        }
    }

    /** What is added to a point in time has its unit. */
    private void addSums(Value value, FieldDecl setting, Call call, List<Use> uses) {
        if (value instanceof Symbol sum
                && sum.is(Symbol.Kind.OPERATION)
                && sum.name().equals("+")) {
            for (int i = 0; i < sum.operands().size(); i++) {
                Units.Measure other = units.of(sum.operands().get(sum.operands().size() - 1 - i));
                if (other != null && other.isPoint()) {
                    add(sum.operands().get(i), other.unitMillis(), setting, call, uses);
                }
            }
        }
    }

    /** In {@code now + minutes * 60_000}, the factors belong to the unit. */
    private void add(Value term, long unitMillis, FieldDecl setting, Call call, List<Use> uses) {
        long unit = unitMillis;
        int reads = 0;
        for (Value factor : units.factors(term, setting)) {
            boolean isSetting = units.field(factor) == setting;
            Long number = isSetting ? Long.valueOf(1) : units.number(factor);
            reads += isSetting ? 1 : 0;
            unit *= number == null ? 0 : number;
        }
        if (reads == 1 && Units.isUnit(unit)) {
            uses.add(new Use(unit, call.site()));
        }
    }
}
