package dev.redlint.cli;

import dev.redlint.output.report.ConfigSchema;
import dev.redlint.rule.catalog.Rules;
import java.util.List;

final class SchemaCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "schema",
                "",
                "Print the JSON Schema of redlint.yml, for editors.",
                List.of(),
                List.of("redlint schema > redlint.schema.json"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        console.out().print(ConfigSchema.render(Rules.descriptions()));
        return CLEAN;
    }
}
