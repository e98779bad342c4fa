package dev.redlint.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Mark;
import dev.redlint.output.filter.Result;
import dev.redlint.summary.effect.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random text, where users write key patterns, key templates and suppressions. */
class UserTextFuzzTest {
    private static final int LINES = 500;

    private final Random random = new Random(1);

    @TempDir
    Path root;

    private String text(int longest, String... pieces) {
        return random.ints(random.nextInt(longest + 1), 0, pieces.length)
                .mapToObj(i -> pieces[i])
                .collect(joining());
    }

    /** Each statement stands on a line of its own, from line 2 on. */
    private Result analyze(List<String> statements) throws IOException {
        Analyses.write(
                root,
                "A.java",
                "class A { void save(redis.clients.jedis.Jedis jedis, long id) {\n" + String.join("\n", statements)
                        + "\n}}");
        return Analyses.of(root);
    }

    @Test
    void aKeyPatternMatchesAsItsRegularExpressionDoes() {
        for (int i = 0; i < 50_000; i++) {
            String pattern = text(6, "a", "b", ":", "*", "*", ".", "[");
            String key = text(7, "a", "b", ":", ".", "[");
            String regex =
                    Stream.of(pattern.split("\\*", -1)).map(Pattern::quote).collect(joining(".*"));

            assertThat(Key.matches(pattern, key)).as("%s on %s", pattern, key).isEqualTo(key.matches(regex));
        }
    }

    @Test
    void aWriteIsFoundWhateverItsTemplate() throws IOException {
        List<String> statements = new ArrayList<>();
        List<Mark> expected = new ArrayList<>();
        for (int i = 0; i < LINES; i++) {
            String template = "k" + i + ":" + text(8, "%", "s", "d", "0", "99", "$", "{", "}", ",", "-", ".", "*", "键");
            String formatter = random.nextBoolean() ? "String" : "java.text.MessageFormat";
            statements.add("jedis.set(" + formatter + ".format(\"" + template + "\", id), \"v\");");
            expected.add(new Mark("A.java", i + 2, "missing-ttl"));
        }

        Result result = analyze(statements);

        assertThat(result.problems()).isEmpty();
        assertThat(Analyses.marks(result)).isEqualTo(expected);
    }

    @Test
    void onlyACommentThatNamesTheRuleSilencesIt() throws IOException {
        List<String> statements = new ArrayList<>();
        List<Mark> expected = new ArrayList<>();
        for (int i = 0; i < LINES; i++) {
            String noise = text(8, "redlint:", "ignore", " ", "\t", ",", "-", "x", "//", "/*", "\"", "因");
            boolean silenced = random.nextBoolean();
            statements.add("jedis.set(\"k" + i + "\", \"v\"); // " + (silenced ? "redlint:ignore missing-ttl as " : "")
                    + noise);
            expected.addAll(silenced ? List.of() : List.of(new Mark("A.java", i + 2, "missing-ttl")));
        }

        assertThat(Analyses.marks(analyze(statements))).isEqualTo(expected);
    }
}
