package dev.redlint.sonar;

import static org.sonar.api.server.rule.RuleDescriptionSection.RuleDescriptionSectionKeys.HOW_TO_FIX_SECTION_KEY;
import static org.sonar.api.server.rule.RuleDescriptionSection.RuleDescriptionSectionKeys.ROOT_CAUSE_SECTION_KEY;

import dev.redlint.finding.Severity;
import dev.redlint.output.report.RulePage;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleDescription.Quality;
import dev.redlint.rule.catalog.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.sonar.api.issue.impact.SoftwareQuality;
import org.sonar.api.rule.RuleKey;
import org.sonar.api.rules.CleanCodeAttribute;
import org.sonar.api.rules.RuleType;
import org.sonar.api.server.rule.RuleDescriptionSection;
import org.sonar.api.server.rule.RulesDefinition;

/** The engine's rules, in SonarQube's terms. */
public final class RuleRepository implements RulesDefinition {
    static final String KEY = "redlint";
    static final String LANGUAGE = "java";

    /** A quality gate sees only issues, so what could not be analyzed must be one too. */
    static final RuleDescription NOT_ANALYZED = new RuleDescription(
            "not-analyzed",
            "Code that redlint could not analyze",
            Severity.ERROR,
            false,
            Quality.CORRECTNESS,
            10,
            "A file or a setting could not be read, so this scan may have missed Redis defects.",
            "Fix the cause that the message names. For a file that is not meant to be valid Java, such as a template,"
                    + " add it to `exclude` in `redlint.yml`.",
            "",
            "",
            "");

    static List<RuleDescription> descriptions() {
        return Stream.concat(Rules.descriptions().stream(), Stream.of(NOT_ANALYZED))
                .toList();
    }

    static RuleKey keyOf(String ruleId) {
        return RuleKey.of(KEY, ruleId);
    }

    @Override
    public void define(Context context) {
        NewRepository repository = context.createRepository(KEY, LANGUAGE).setName("redlint");
        for (RuleDescription description : descriptions()) {
            NewRule rule = repository
                    .createRule(description.id())
                    .setName(description.title())
                    .addTags("redis");
            rule.setDebtRemediationFunction(
                    rule.debtRemediationFunctions().constantPerIssue(description.minutes() + "min"));
            classify(rule, description);
            describe(rule, description);
        }
        repository.done();
    }

    private static void classify(NewRule rule, RuleDescription description) {
        Grade grade = Grade.of(description, description.severity());
        rule.setType(grade.quality() == SoftwareQuality.MAINTAINABILITY ? RuleType.CODE_SMELL : RuleType.BUG);
        rule.setSeverity(grade.severity().name());
        rule.addDefaultImpact(grade.quality(), grade.impact());
        rule.setCleanCodeAttribute(
                switch (description.quality()) {
                    case CORRECTNESS -> CleanCodeAttribute.LOGICAL;
                    case PERFORMANCE -> CleanCodeAttribute.EFFICIENT;
                    case MAINTAINABILITY -> CleanCodeAttribute.CONVENTIONAL;
                });
    }

    private static void describe(NewRule rule, RuleDescription description) {
        String why = RulePage.proseHtml(description.harm());
        if (!description.silent().isBlank()) {
            why += "<h3>Exceptions</h3>\n" + RulePage.proseHtml(description.silent());
        }
        String how = RulePage.proseHtml(description.fix())
                + example("Noncompliant code example", "noncompliant", description.faulty())
                + example("Compliant solution", "compliant", description.corrected());
        rule.setHtmlDescription(why + how);
        rule.addDescriptionSection(section(ROOT_CAUSE_SECTION_KEY, why));
        rule.addDescriptionSection(section(HOW_TO_FIX_SECTION_KEY, how));
    }

    /** The attributes make SonarQube highlight the lines in which the two examples differ. */
    private static String example(String heading, String type, String code) {
        if (code.isBlank()) {
            return "";
        }
        return "<h4>" + heading + "</h4>\n"
                + RulePage.codeHtml(code).replace("<pre>", "<pre data-diff-id=\"1\" data-diff-type=\"" + type + "\">");
    }

    private static RuleDescriptionSection section(String key, String html) {
        return RuleDescriptionSection.builder()
                .sectionKey(key)
                .htmlContent(html)
                .build();
    }
}
