package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.finding.Finding;
import dev.redlint.fixtures.Mark;
import dev.redlint.output.filter.Result;
import dev.redlint.summary.value.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that is legal, or nearly so, and hard on an analyzer. */
class HardInputTest {
    private static final String HEAD = "import redis.clients.jedis.UnifiedJedis; class A { UnifiedJedis jedis;\n";
    private static final Mark ON_LINE_2 = new Mark("A.java", 2, "missing-ttl");

    @TempDir
    Path root;

    private Result analyze(String members) throws IOException {
        Analyses.write(root, "A.java", HEAD + members + "\n}");
        return Analyses.of(root);
    }

    private void assertFindsOnly(String members, Mark... marks) throws IOException {
        Result result = analyze(members);
        assertThat(result.problems()).isEmpty();
        assertThat(Analyses.marks(result)).containsExactly(marks);
    }

    @Test
    void recursiveHelpers() throws IOException {
        assertFindsOnly("""
                void save(long id) { ping(key(id, 3), 3); }
                String key(long id, int n) { return n == 0 ? "a:" + id : key(id, n - 1) + key(id, n + 1); }
                void ping(String key, int n) { if (n > 0) pong(key, n - 1); jedis.set(key, "v"); }
                void pong(String key, int n) { ping(key, n); pong(key, n); }""", ON_LINE_2);
    }

    @Test
    void cyclicInheritanceAndConstants() throws IOException {
        assertFindsOnly("""
                void save(B b) { jedis.set("a:" + b.name() + X + b.field, "v"); }
                static final String X = A.Y + "x", Y = X + "y";
                static class B extends C implements I {} static class C extends B {} interface I extends I {}""", ON_LINE_2);
    }

    @Test
    void aConditionWhoseConstantsBranchOutWithoutEnd() throws IOException {
        StringBuilder members =
                new StringBuilder("void save(long id) { if (c0(1) > 0) jedis.set(\"a:\" + id, \"v\"); }\n");
        for (int i = 0; i < 40; i++) {
            members.append("static long c%d(long n) { return c%d(2 * n) + c%<d(2 * n + 1); }\n".formatted(i, i + 1));
        }
        assertFindsOnly(members + "static long c40(long n) { return n; }", ON_LINE_2);
    }

    @Test
    void helpersThatEachCallTheNextTwice() throws IOException {
        StringBuilder members = new StringBuilder("void save(long id) { h0(\"a:\" + id); }\n");
        for (int i = 0; i < 40; i++) {
            members.append("void h%d(String k) { h%d(k); h%<d(k); }\n".formatted(i, i + 1));
        }
        assertFindsOnly(members + "void h40(String k) { jedis.set(k, \"v\"); }", ON_LINE_2);
    }

    @Test
    void aFamilyOfDecoratorsThatEachWrapTheirOwnInterface() throws IOException {
        StringBuilder members = new StringBuilder("""
                void save(Store store, long id) { store.put("a:" + id, () -> "v"); }
                interface Store { void put(String k, java.util.function.Supplier<String> v); void drop(String k); }
                class Plain implements Store {
                    public void put(String k, java.util.function.Supplier<String> v) { jedis.set(k, v.get()); }
                    public void drop(String k) { jedis.del(k); }
                }
                """);
        for (int i = 0; i < 12; i++) {
            members.append("""
                    class Wrapper%d implements Store {
                        Store near, far;
                        public void put(String k, java.util.function.Supplier<String> v) { near.put(k, v); far.put(k, v); }
                        public void drop(String k) { near.drop(k); far.drop(k); }
                    }
                    """.formatted(i));
        }
        assertFindsOnly(members.toString(), ON_LINE_2);
    }

    @Test
    void sixtyNestedLambdasWithASuppressionInside() throws IOException {
        String inner = "jedis.set(\"a:\" + id, \"v\");\njedis.keys(\"b:*\"); // redlint:ignore keys-command\n";
        String nested = IntStream.range(0, 60)
                        .mapToObj(i -> "all.forEach(v" + i + " -> { ")
                        .collect(Collectors.joining())
                + inner
                + "});".repeat(60);
        assertFindsOnly("void save(java.util.List<String> all, long id) { " + nested + " }", ON_LINE_2);
    }

    @Test
    void anExpireStaysWithItsWriteWhereCallersSeeOnlySomeCommands() throws IOException {
        StringBuilder writes = new StringBuilder();
        for (int i = 0; i < 2 * Limit.COMMANDS_OF_CALLEES.size(); i++) {
            writes.append("jedis.set(\"b%d:\" + id, \"v\"); keep(\"b%<d:\" + id);".formatted(i));
        }
        assertFindsOnly("""
                void store(long id) { jedis.set("a:" + id, "v");
                    %s }
                void keep(String key) { jedis.expire(key, 9); }
                void drop(long id) { jedis.del("a:" + id); }
                void middle(long id) { store(id); }
                void top(long id) { jedis.exists("c"); middle(id); }""".formatted(writes), ON_LINE_2);
    }

    @Test
    void aLongMethodKeepsItsCalleesCommandsFromItsCallersAndSaysSo() throws IOException {
        String steps = "System.gc();".repeat(Limit.STEPS_PASSED_UP.size());
        Result result = analyze("""
                void low(long id) { jedis.set("a:" + id, "v"); }
                void middle(long id) { low(id); %s }
                void top(long id) { middle(id); jedis.expire("a:" + id, 9); }""".formatted(steps));

        assertThat(result.findings()).isEmpty();
        assertThat(result.gaps().toString()).contains(Limit.STEPS_PASSED_UP.counted());
    }

    @Test
    void aGetterThatCollectsFromItself() throws IOException {
        assertFindsOnly("""
            void save(A root) { for (String each : root.all()) jedis.set("a:" + each, "v"); }
            java.util.List<A> children;
            java.util.List<String> all() { var all = new java.util.ArrayList<String>(); for (A child : children) all.addAll(child.all()); return all; }""", ON_LINE_2);
    }

    @Test
    void aLocalEnumAfterABraceInAString() throws IOException {
        assertFindsOnly(
                "void save(long id) { String end = \"}\"; enum Kind { A } jedis.set(\"a:\" + id, end); }", ON_LINE_2);
    }

    @Test
    void anAssignmentAfterACaseLabelInABodyThatIsParsedLate() throws IOException {
        Analyses.write(
                root,
                "Tuning.java",
                "/*" + "-".repeat(3000)
                        + "*/ class Tuning { static int seconds = 0; void pick(int n) { switch (n) { case 1: seconds = 9; } } }");
        assertFindsOnly(
                "void save(long id) { if (Tuning.seconds > 0) jedis.setex(\"a:\" + id, Tuning.seconds, \"v\"); else jedis.set(\"a:\" + id, \"v\"); }");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lifetimes.extend(jedis, key);", "jedis.expire(Names.cart(id), 60);"})
    void anExpireThatCannotBeReadIsNoError(String unseen) throws IOException {
        assertFindsOnly(
                "void save(long id) { String key = \"a:\" + id; jedis.hset(key, \"f\", \"v\"); " + unseen + " }");
    }

    @Test
    void aChainOfTwoHundredHelpers() throws IOException {
        StringBuilder members = new StringBuilder("void save(long id) { h0(\"a:\" + id); }\n");
        for (int i = 0; i < 200; i++) {
            members.append("void h%d(String k) { h%d(k); }\n".formatted(i, i + 1));
        }
        assertFindsOnly(members + "void h200(String k) { jedis.set(k, \"v\"); }", ON_LINE_2);
    }

    @Test
    void aConcatenationOfFiveThousandTerms() throws IOException {
        assertFindsOnly(
                "void save(long id) { jedis.set(\"a:\"" + " + id + \":\"".repeat(2500) + ", \"v\"); }", ON_LINE_2);
    }

    @Test
    void valuesThatDoubleWithEachStatement() throws IOException {
        assertFindsOnly(
                "void save(long id, Object o) { String k = \"a:\" + id; long n = id;"
                        + " k = k + k; n = n * n + n; o = java.util.List.of(o, o);".repeat(80)
                        + " if (n > 0) jedis.set(k + n, \"v\" + o); }",
                ON_LINE_2);
    }

    @Test
    void unicodeEscapesInNamesAndKeys() throws IOException {
        Result result = analyze("void save(long id) { jedis.s\\u0065t(\"\\u7528\\u6237:\" + id, \"v\"); }");

        assertThat(result.findings()).extracting(Finding::key).containsExactly("用户:<id>");
    }

    @Test
    void aBrokenFileIsNamedAndTheRestIsAnalyzed() throws IOException {
        Analyses.write(
                root, "B.java", "import redis.clients.jedis.Jedis;\nclass B {\n void f(Jedis j) { int x = ; }\n}");

        Result result = analyze("void save(long id) { jedis.set(\"a:\" + id, \"v\"); }");

        assertThat(result.problems())
                .extracting(problem -> problem.file().name() + ":" + problem.line())
                .containsExactly("B.java:3");
        assertThat(Analyses.marks(result)).containsExactly(ON_LINE_2);
    }

    @Test
    void aBrokenBodyThatIsParsedLateIsNamedToo() throws IOException {
        Analyses.write(
                root, "B.java", "/*" + "-".repeat(3000) + "*/\nclass B { A a;\n void f() {\n a.put(\"b\") ) ; }\n}");

        Result result = analyze("void put(String key) { jedis.set(key, \"v\"); }");

        assertThat(result.problems())
                .extracting(problem -> problem.file().name() + ":" + problem.line())
                .containsExactly("B.java:4");
    }

    @Test
    void aMapperFileSaysWhatWritesAndIsNamedWhereItIsBroken() throws IOException {
        String members = """
                void move(long id) { jedis.del("book:" + id); books.shelve(id); }
                Books books; interface Books { void shelve(long id); }""";
        String mapper = "<mapper namespace='A.Books'><update id='shelve'>update book set shelf = 1</update>";
        Analyses.write(root, "other.xml", "<mapper namespace='Unused'>");

        Analyses.write(root, "books.xml", mapper + "</mapper>");
        assertFindsOnly(members, new Mark("A.java", 2, "cache-before-db"));

        Analyses.write(root, "books.xml", mapper);
        assertThat(analyze(members).problems())
                .extracting(problem -> problem.file().name())
                .containsExactly("books.xml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RedisHelper", "RedisClientDelegate", "JedisFacade"})
    void aWrapperWithNoSourceIsNamed(String wrapper) throws IOException {
        Analyses.write(root, "A.java", "import com.acme.cache.%s; class A { %<s redis; }".formatted(wrapper));

        assertThat(Analyses.of(root).gaps())
                .singleElement()
                .asString()
                .contains("com.acme.cache." + wrapper, "--library");
    }
}
