package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.finding.Finding;
import dev.redlint.rule.core.CoreRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Moving code into methods, lambdas and objects, up to ten calls deep, neither hides an error nor makes one. */
class RefactoringTest {
    private static final String FIELDS = "StringRedisTemplate redis; JdbcTemplate jdbc;";
    private static final String IMPORTS =
            "import java.time.Duration; import org.springframework.data.redis.core.StringRedisTemplate; import org.springframework.jdbc.core.JdbcTemplate;\n";
    private static final String FILL = """
            String title(long id) {
                String title = redis.opsForValue().get("book:" + id);
                if (title == null) {
                    title = jdbc.queryForObject("select title from book where id = ?", String.class, id);
                    redis.opsForValue().set("book:" + id, title, Duration.ofHours(1));
                }
                return title;
            }""";
    private static final String EVICT = "redis.delete(\"book:\" + id);";
    private static final String UPDATE = "jdbc.update(\"update book set title = 'x' where id = ?\", id);";
    private static final String PUT = "redis.opsForHash().put(\"cart:\" + id, \"a\", \"b\");";
    private static final String EXPIRE = "redis.expire(\"cart:\" + id, Duration.ofHours(1));";

    private static final List<String> CORE =
            CoreRules.ALL.stream().map(rule -> rule.description().id()).toList();

    /** Statements that use {@code id}, and the rules that report them. */
    record Program(List<String> statements, List<String> rules) {}

    @TempDir
    Path root;

    private final StringBuilder members = new StringBuilder();
    private int count;

    static Stream<Program> programs() {
        return Stream.of(
                new Program(List.of(EVICT, UPDATE), List.of("cache-before-db")),
                new Program(List.of(UPDATE, EVICT), List.of()),
                new Program(List.of(EVICT, UPDATE, EVICT), List.of()),
                new Program(List.of(PUT), List.of("missing-ttl")),
                new Program(List.of(PUT, EXPIRE), List.of()),
                new Program(
                        List.of("redis.opsForValue().setIfAbsent(\"cart:\" + id, \"v\");", EXPIRE),
                        List.of("setnx-then-expire")),
                new Program(List.of("redis.opsForHash().entries(\"all:\" + id);"), List.of("full-collection-read")));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void extracting(Program program) throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Path project = root.resolve("seed" + seed);
            members.setLength(0);
            StringBuilder body = new StringBuilder();
            for (String statement : program.statements) {
                String moved = statement;
                for (int depth = seed == 0 ? 10 : random.nextInt(11); depth > 0; depth--) {
                    moved = extract(moved, random.nextInt(4));
                }
                body.append(moved).append('\n');
            }
            String text = IMPORTS + "class Books { " + FIELDS + FILL + "\nvoid change(long id) {\n" + body + "}\n"
                    + members + "}";
            Analyses.write(project, "Books.java", text);

            assertThat(Analyses.of(project).findings().stream()
                            .map(Finding::ruleId)
                            .filter(CORE::contains))
                    .as(text)
                    .containsExactlyElementsOf(program.rules);
        }
    }

    /** Gives the statement that runs the moved one. */
    private String extract(String statement, int way) {
        String name = "part" + count++;
        String type = "Part" + count;
        switch (way) {
            case 0 -> {
                members.append("void %s(long id) { %s }\n".formatted(name, statement));
                return name + "(id);";
            }
            case 1 -> {
                members.append("static void %s(Runnable work) { work.run(); }\n".formatted(name));
                return "%s(() -> { %s });".formatted(name, statement);
            }
            case 2 -> {
                members.append("record %s(long id) {}\nvoid %s(%s holder) { long id = holder.id(); %s }\n"
                        .formatted(type, name, type, statement));
                return "%s(new %s(id));".formatted(name, type);
            }
            default -> {
                members.append("class %s { void go(long id) { %s } }\n%s %s;\n".formatted(type, statement, type, name));
                return name + ".go(id);";
            }
        }
    }
}
