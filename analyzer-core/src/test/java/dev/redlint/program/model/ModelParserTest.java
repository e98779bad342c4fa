package dev.redlint.program.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.program.model.MethodModel.Parameter;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelParserTest {
    private static final String HEAD = "library Acme Cache\npackage com.acme org.acme\n";
    private static final String ACME = HEAD + """

            type Cache Cache.Local extends Base +CLUSTER  # a comment
              put|store(key, value, ttl:Duration|number) = SET +NX -> this
              drop(keys...) = DEL
              with(callback<Cache>:function)
              type(key) = TYPE

            type Base +ATOMIC
              put(_...) = SET
              find*(key) = GET
            """;

    @Test
    void readsEveryPartOfALine() {
        Library acme = parse(ACME);

        assertThat(acme.name()).isEqualTo("Acme Cache");
        assertThat(acme.packages()).containsExactly("com.acme", "org.acme");
        assertThat(acme.types()).map(TypeModel::name).containsExactly("Cache", "Cache.Local", "Base");
        assertThat(acme.type("Cache.Local").methods("store"))
                .containsExactly(new MethodModel(
                        "store",
                        List.of(
                                new Parameter(Role.KEY, List.of(), null),
                                new Parameter(Role.VALUE, List.of(), null),
                                new Parameter(Role.TTL, List.of("Duration", "number"), null)),
                        false,
                        "SET",
                        Set.of(Flag.NX),
                        MethodModel.THIS));
        assertThat(acme.type("Cache").methods("with").get(0).parameters())
                .containsExactly(new Parameter(Role.CALLBACK, List.of("function"), "Cache"));
    }

    @Test
    void aTypeInheritsFlagsAndLinesAfterItsOwn() {
        TypeModel cache = parse(ACME).type("Cache");

        assertThat(cache.flags()).containsExactlyInAnyOrder(Flag.CLUSTER, Flag.ATOMIC);
        assertThat(cache.methods("put")).map(MethodModel::varargs).containsExactly(false, true);
        assertThat(cache.methods("findAll")).map(MethodModel::command).containsExactly("GET");
        assertThat(cache.methods("fin")).isEmpty();
    }

    @Test
    void aMethodMayHaveAKeywordsName() {
        assertThat(parse(ACME).type("Cache").methods("type")).hasSize(1);
    }

    @Test
    void aFinalEllipsisTakesAnyNumberOfArguments() {
        MethodModel drop = parse(ACME).type("Cache").methods("drop").get(0);

        assertThat(List.of(0, 1, 5)).allMatch(drop::takes);
        assertThat(drop.parameterAt(4).role()).isEqualTo(Role.KEYS);
    }

    @Test
    void cyclicInheritanceEnds() {
        Library library = parse(HEAD + "type A extends B\ntype B extends A");

        assertThat(library.type("A").lineage()).map(TypeModel::name).containsExactly("A", "B");
    }

    @Test
    void aSuffixGivesEachCommandASecondName() {
        TypeModel type = parse(HEAD + "suffix Async\ntype A\n get(key) = GET\n self() -> this")
                .type("A");

        assertThat(type.ownMethods()).map(MethodModel::name).containsExactly("get", "getAsync", "self");
    }

    @Test
    void aLibraryMayUseTheTypesOfAnother() {
        Library library = parse(HEAD + "uses jedis\ntype Pool extends JedisPool\n borrow() -> Jedis");

        assertThat(library.type("Jedis").library().name()).isEqualTo("Jedis");
        assertThat(library.type("Pool").methods("getResource")).isNotEmpty();
    }

    @Test
    void aLibraryOfDatabaseCommandsAloneIsADatabase() {
        Models models = Models.builtIn()
                .with(ACME + "library Rows\npackage com.rows\ntype Dao\n save(entity) = DB_WRITE", "redlint.yml", 1);

        assertThat(models.clients()).map(Library::name).endsWith("Acme Cache");
        assertThat(models.databases()).map(Library::name).endsWith("Rows");
        assertThat(Models.builtIn().clients()).map(Library::name).doesNotContain("Acme Cache");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " \t\n"})
    void readsTextAsItIsSaved(String lineEnd) {
        String saved = "\uFEFF" + ACME.replace("SET +NX", "set +nx").replace("\n", lineEnd);

        assertThat(parse(saved).type("Cache").ownMethods())
                .isEqualTo(parse(ACME).type("Cache").ownMethods());
        assertThatThrownBy(() -> parse(saved + "?")).hasMessageStartingWith("redlint.yml:22: ");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            ''                                => 10: expected "library NAME", found nothing
            type A                            => 10: expected "library NAME", found "type A"
            library                           => 10: expected the library's name, found nothing
            library L;type A                  => 11: expected "package NAME", found "type A"
            library L;uses Jeddis             => 11: unknown library "Jeddis"; the libraries are [Jedis,
            HEAD                              => 12: expected "type NAME", found nothing
            HEAD get(key) = GET               => 12: expected "type NAME", found "get(key) = GET"
            HEAD type com.acme.A              => 12: write com.acme.A without its package
            HEAD type A;;type B A             => 14: type A is declared twice
            HEAD type A extends B;type C      => 12: no "type" line of L declares B
            HEAD type A;f() -> B              => 13: no "type" line of L declares B
            HEAD type A;f(callback<B>)        => 13: no "type" line of L declares B
            HEAD type A;f = GET               => 13: expected "(", found "= GET"
            HEAD type A;f(key = GET           => 13: expected ")", found "= GET"
            HEAD type A;f(keys..., value)     => 13: expected ")", found ", value)"
            HEAD type A;f(key) =              => 13: expected a command, found nothing
            HEAD type A;f(key) GET            => 13: expected the end of the line, found "GET"
            HEAD type A;f(name) = GET         => 13: unknown role "name"; the roles are [_, args,
            HEAD type A;f(key) = SET +EX      => 13: unknown flag "EX"; the flags are [ATOMIC,
            HEAD type A;f(key) = SETNX        => 13: write SETNX as SET +NX
            HEAD type A;f(key) = pexpire      => 13: write PEXPIRE as EXPIRE with a millis or deadline parameter
            """)
    void anErrorNamesItsLineAndCause(String lines, String message) {
        String text = lines.replace("HEAD", "library L;package p;").replace(';', '\n');

        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("redlint.yml:" + message);
    }

    @Test
    void damagedTextIsReadOrRefusedWithItsLine() {
        Random random = new Random(20270102);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            int at = random.nextInt(ACME.length());
            StringBuilder text = new StringBuilder(ACME)
                    .replace(at, at + random.nextInt(4), Character.toString(random.nextInt(128)));
            try {
                assertThat(parse(text.toString()).types()).isNotEmpty();
            } catch (ModelException e) {
                assertThat(e).hasMessageMatching("(?s)redlint\\.yml:[12]\\d: .+");
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 2900);
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void eachBuiltInModelIsValid(Library library) {
        assertThat(library.types()).flatMap(TypeModel::ownMethods).anyMatch(method -> method.command() != null);
    }

    static Stream<Library> builtIn() {
        return Stream.concat(Models.builtIn().clients().stream(), Models.builtIn().databases().stream());
    }

    private static Library parse(String text) {
        List<Library> clients = Models.builtIn().with(text, "redlint.yml", 10).clients();
        return clients.get(clients.size() - 1);
    }
}
