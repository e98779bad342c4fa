package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Says whether a TTL's callers and configured values agree with the unit that its name gives it. */
public final class TtlUnits {
    private final Facts facts;
    private final Units units;

    public TtlUnits(Facts facts, Units units) {
        this.facts = facts;
        this.units = units;
    }

    /** A name may be wrong, as a caller's argument or the configured value shows. */
    public boolean bearsOut(Expiry expiry, Units.Measure named) {
        Value amount = Objects.requireNonNullElse(expiry.written(), Values.UNASSIGNED);
        Units.Measure measure = units.of(amount);
        if (measure != null && measure.basis() != Units.Basis.NAME) {
            return measure.unitMillis() == named.unitMillis();
        }
        List<Long> numbers = numbers(amount);
        if (numbers.isEmpty()) {
            // What a setting is called says little while its value is out of sight.
            return measure != null && measure.unitMillis() == named.unitMillis() && amount.is(Symbol.Kind.PARAMETER);
        }
        return numbers.stream().allMatch(number -> fits(number, named.unitMillis(), expiry.unitMillis()));
    }

    private static boolean fits(long number, long namedUnit, long takenUnit) {
        if (namedUnit == 1) {
            return number % 1000 == 0;
        }
        return takenUnit == 1 ? number < 100 || number % 500 != 0 : number >= 60;
    }

    private List<Long> numbers(Value amount) {
        Value known = facts.evaluator().force(amount);
        Stream<Value> values = known instanceof Symbol property && property.is(Symbol.Kind.PROPERTY)
                ? facts.properties().find(property.name()).stream().map(each -> Constant.of(each.value()))
                : Stream.of(known);
        return values.map(Constant::number).filter(Objects::nonNull).toList();
    }
}
