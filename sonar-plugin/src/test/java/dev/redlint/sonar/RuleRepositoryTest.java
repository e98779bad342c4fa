package dev.redlint.sonar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import org.junit.jupiter.api.Test;
import org.sonar.api.server.rule.RuleDescriptionSection;
import org.sonar.api.server.rule.RulesDefinition;

class RuleRepositoryTest {

    @Test
    void everyRuleOfTheEngineIsDescribedInFull() {
        RulesDefinition.Context context = new RulesDefinition.Context();
        new RuleRepository().define(context);

        assertThat(Rules.descriptions()).extracting(RuleDescription::id).contains("keys-command");
        for (RuleDescription description : Rules.descriptions()) {
            RulesDefinition.Rule rule = context.repository("redlint").rule(description.id());
            assertThat(rule.name()).isEqualTo(description.title());
            assertThat(rule.defaultImpacts()).hasSize(1);
            assertThat(rule.debtRemediationFunction().baseEffort()).isNotBlank();
            assertThat(rule.ruleDescriptionSections())
                    .extracting(RuleDescriptionSection::getHtmlContent)
                    .satisfiesExactly(
                            why -> assertThat(why).startsWith("<p>"),
                            how -> assertThat(how).contains("\"noncompliant\">", "\"compliant\">"));
        }
    }
}
