package dev.redlint.summary.effect;

import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import java.util.List;

/**
 * One method on its own, with no callee entered.
 *
 * @param calls every call that it makes, of whatever kind
 */
public record Outline(Flow flow, Value result, List<Call> calls) {}
