package dev.redlint.project.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Span;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppPropertiesTest {
    private static final String TIMEOUT = "spring.data.redis.timeout";
    private static final SourceModule COMMON = module("common", "parent");
    private static final SourceModule SHOP = module("shop", "common", "parent");
    private static final SourceModule ADMIN = module("admin", "common", "parent");

    private final List<SourceFile> files = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    private static SourceModule module(String name, String... dependencies) {
        return new SourceModule(name, Path.of(name), Set.of(dependencies));
    }

    private AppProperties with(SourceModule module, String name, String text) {
        files.add(new SourceFile(Path.of(name), name, module, UTF_8).withUnsavedText(text));
        return new AppProperties(files, problems);
    }

    private AppProperties with(String name, String text) {
        return with(SHOP, name, text.replace('~', '\n'));
    }

    private static List<String> shown(List<Property> properties) {
        return properties.stream()
                .map(each -> each.location().span().line() + " [" + each.profile() + "] " + each.value())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            application.yml          | spring:~  data:~    redis:~      timeout: 2s               | 4 [] 2s
            application.yaml         | spring.redis:~  timeout: "2s" # slow                       | 2 [] 2s
            bootstrap-prod.yml       | Spring:~  redis: {host: a, time_out: 2s}                   | 2 [prod] 2s
            application.yml          | a: &a {timeout: 2s}~spring:~  redis:~    <<: *a            | 1 [] 2s
            application.yml          | v: @project.version@~spring.redis.timeout: 2s              | 2 [] 2s
            application.yml          | spring.redis.timeout: @redis.timeout@                      | 1 [] null
            application.yml          | a: b~---~spring.profiles: dev~spring.redis.timeout: 2s     | 4 [dev] 2s
            application.properties   | a=b\\~ c~spring.redis.timeout : 2\\~  s                    | 3 [] 2s
            application.properties   | # c:\\~spring.redis.timeout=1s~spring.redis.timeout=2s     | 3 [] 2s
            application.properties   | #---~spring.config.activate.on-profile=qa~spring.redis.timeout=2s | 3 [qa] 2s
            application.properties   | spring.redis.timeout=${REDIS_TIMEOUT:${other:2s}}          | 1 [] 2s
            application.properties   | spring.redis.timeout=${my-wait:${UNSET}}s~myWait=2         | 1 [] 2s
            application.properties   | spring.redis.timeout=${REDIS_TIMEOUT}                      | 1 [] null
            application.properties   | spring.redis.timeout=${a}~a=${a}${a}                       | 1 [] null
            """)
    void findsAValueAndItsLineHoweverItIsWritten(String name, String text, String expected) {
        assertThat(shown(with(name, text).find(TIMEOUT))).containsExactly(expected);
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"application.yml, spring:~  redis.timeout: 2s", "application.properties, #~  spring.redis.timeout=2s"})
    void readsAByteOrderMarkAndAnyLineEnd(String name, String text) {
        with(SHOP, name, "\uFEFF" + text.replace("~", "\r\n"));

        assertThat(shown(with(SHOP, name, text.replace("~", "\r")).find(TIMEOUT)))
                .containsExactly("2 [] 2s", "2 [] 2s");
    }

    @Test
    void theSpanCoversOnePropertyOfALine() {
        Property timeout = with("application.yml", "spring.redis: {timeout: 2s, password: x}")
                .find(TIMEOUT)
                .get(0);

        assertThat(timeout.location().span()).isEqualTo(new Span(1, 16, 1, 27));
    }

    @Test
    void aPlaceholderTakesTheValueOfItsOwnProfile() {
        with("application.yml", "wait: 1s");
        AppProperties properties = with("application-prod.yml", "wait: 9s~spring.redis.timeout: ${wait}");

        assertThat(shown(properties.find(TIMEOUT))).containsExactly("2 [prod] 9s");
        assertThat(properties.resolve(SHOP, "${wait}")).isNull();
    }

    @Test
    void aModuleSeesTheFilesOfTheApplicationsThatItIsPartOf() {
        AppProperties properties = with("application.yml", "spring.redis.cluster.nodes: [a, b]");

        assertThat(properties.under(COMMON, "spring.data.redis.cluster")).hasSize(2);
        assertThat(properties.under(ADMIN, "spring.data.redis.cluster")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bootstrap.yml           | spring.cloud.nacos.config.server-addr: a                  | true
            bootstrap.yml           | spring.cloud.nacos.config: {group: a, enabled: false}     | false
            bootstrap.yml           | spring.cloud.nacos.discovery.server-addr: a               | false
            application.properties  | apollo.bootstrap.enabled=true                             | true
            META-INF/app.properties | app.id=shop                                               | true
            application.yml         | spring.config.import: [optional:nacos:application.yml]    | true
            application.yml         | spring.config.import: classpath:redis.yml                 | true
            application.yml         | spring.config.import: classpath:application-redis.yml     | false
            application.yml         | spring.config.import: [                                   | true
            """)
    void saysWhetherPropertiesMayComeFromElsewhere(String name, String text, boolean remote) {
        AppProperties properties = with(name, text);

        assertThat(properties.isRemote(SHOP)).isEqualTo(remote);
        assertThat(properties.isRemote(ADMIN)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"500, PT0.5S", "2S, PT2S", "10m, PT10M", "1d, PT24H", "PT3S, PT3S", "-1ms, PT-0.001S", "soon,"})
    void readsDurationsAsSpringDoes(String text, Duration expected) {
        assertThat(with("application.yml", TIMEOUT + ": " + text)
                        .find(TIMEOUT)
                        .get(0)
                        .duration())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            application.yml        | spring.redis.timeout: 1s~password: *hunter2       | 2 | not valid YAML
            application.yml        | spring.redis.timeout: &a [*a]                     | 1 | aliases
            application.properties | spring.redis.timeout=1s~password=\\uhunter2       | 2 | four hex digits
            """)
    void aBrokenFileIsOneProblemThatQuotesNothing(String name, String text, int line, String cause) {
        AppProperties properties = with(name, text);

        assertThat(properties.find("spring.cache.type")).isEmpty();
        assertThat(problems).as("nothing that was asked for is in the file").isEmpty();
        assertThat(properties.find(TIMEOUT)).isEmpty();
        assertThat(properties.under("spring.redis")).isEmpty();
        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(line);
            assertThat(problem.message()).contains(cause).doesNotContain("hunter2");
        });
    }
}
