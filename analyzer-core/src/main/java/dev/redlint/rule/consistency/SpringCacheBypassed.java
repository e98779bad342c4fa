package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.SelfCalls;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

final class SpringCacheBypassed implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "spring-cache-bypassed",
            "A cache annotation is skipped, since the call does not pass the proxy",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            Cache annotations act in a proxy around the bean. A call on `this` does not pass it, and no call of a private \
            or static method does. A skipped `@Cacheable` sends every call to the database, and a skipped `@CacheEvict` \
            leaves the old entry in place.""",
            """
            Call the method through the proxy: move it to another bean, or inject the bean into itself with `@Lazy`. Or put \
            the annotation on the public method that other beans call.""",
            """
            AspectJ weaving; a caller that evicts the same cache itself; a read past the cache by a method that is cached \
            itself, or that writes the database and so wants the fresh row; calls while the bean is set up.""",
            Examples.annotated(Examples.TITLE + """

                    public String heading(long id) {
                        return "# " + title(id);
                    }
                    """),
            Examples.annotated("""
                    @Lazy
                    @org.springframework.beans.factory.annotation.Autowired
                    private Books self;

                    """ + Examples.TITLE + """

                    public String heading(long id) {
                        return "# " + self.title(id);
                    }
                    """));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (CacheOperation annotation : SpringCaches.of(facts).unreachable()) {
            findings.ranked(harm(annotation))
                    .report(
                            annotation.site().location(),
                            annotation.keys(),
                            "no proxy sees the calls of the private or static " + annotation.method() + ", so "
                                    + consequence(annotation),
                            "make it a public method of a bean, and call it from another bean",
                            List.of(),
                            List.of());
        }
        for (SelfCalls.Bypass bypass : new SelfCalls(facts).all()) {
            CacheOperation skipped = bypass.skipped();
            findings.ranked(harm(skipped))
                    .report(
                            bypass.call().site().location(),
                            skipped.keys(),
                            "this call of " + skipped.method() + " on this does not pass the proxy, so "
                                    + consequence(skipped),
                            "call it through the bean's proxy: from another bean, or on a @Lazy reference to this one",
                            List.of(),
                            List.of(new Step(
                                    skipped.site().location(), skipped.method().toString(), "has the annotation")));
        }
    }

    private static Harm harm(CacheOperation skipped) {
        return skipped.kind() == CacheOperation.Kind.FILL ? Harm.LOW : Harm.HIGH;
    }

    private static String consequence(CacheOperation skipped) {
        return "\"" + skipped.keys() + "\" is "
                + (skipped.kind() == CacheOperation.Kind.FILL ? "neither read nor filled" : "left as it was");
    }
}
