package dev.redlint.fact;

import dev.redlint.summary.eval.Outlines;

/** Lets all facts use one {@link Outlines}, so that each method is walked once. */
public final class SharedOutlines {
    private SharedOutlines() {}

    public static Outlines of(Facts facts) {
        return facts.derived(Outlines.class, unused -> new Outlines(facts.evaluator()));
    }
}
