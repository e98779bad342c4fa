package dev.redlint.sonar;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.redlint.config.Config;
import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.Samples;
import dev.redlint.fixtures.ServiceWithJar;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged plugin in a real server, with real scanners. */
class SonarQubeIT {
    private static final String SESSIONS = """
            package shop.common;

            import java.util.Set;
            import org.springframework.data.redis.core.StringRedisTemplate;

            public class Sessions {
                public Set<String> find(StringRedisTemplate redis) {
                    return %s
                }
            }
            """;
    private static final String KEYS = "redis.keys(\"session:*\");";

    private static SonarServer server;
    private static SonarApi api;
    private static Scanners scan;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path serverHome, @TempDir Path scannerHome) throws Exception {
        server = SonarServer.start(serverHome);
        api = server.api();
        scan = Scanners.of(api, scannerHome);
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (server != null) {
            server.stop();
        }
    }

    @Test
    void theDefaultRulesJoinSonarWayBesideTheJavaRules() throws Exception {
        String active = "rules/search?ps=500&activation=true&qprofile=" + sonarWay() + "&repositories=";

        assertThat(api.get(active + "redlint").path("rules"))
                .extracting(rule -> rule.path("key").asText())
                .contains("redlint:keys-command")
                .containsExactlyInAnyOrderElementsOf(RuleRepository.descriptions().stream()
                        .filter(rule -> !rule.strict())
                        .map(rule -> "redlint:" + rule.id())
                        .toList());
        assertThat(api.get(active + "java").path("total").asInt()).isGreaterThan(100);
    }

    /** One scan for all: a folder with a redlint.yml is a project of its own. */
    @TestFactory
    Stream<DynamicTest> reportsExactlyTheMarksOfEverySample() throws Exception {
        for (Sample sample : Samples.all()) {
            Path config = sample.copyInto(folder).directory().resolve(Config.FILE_NAME);
            Files.writeString(config, "", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        String profile = copyOfSonarWayFor("samples");
        api.post("qualityprofiles/activate_rules?repositories=redlint&targetKey=" + profile);

        assertPassed(scan.commandLine(folder, "samples"));

        List<Mark> found = marks("samples");
        return Samples.all().stream()
                .map(sample -> DynamicTest.dynamicTest(sample.name(), () -> {
                    String prefix = sample.name() + "/";
                    assertThat(found.stream()
                                    .filter(mark -> mark.file().startsWith(prefix) || mark.line() == 0)
                                    .filter(mark -> isMarkedIn(sample, mark.rule()))
                                    .map(mark -> new Mark(
                                            mark.file().replaceFirst("^" + prefix, ""), mark.line(), mark.rule())))
                            .containsExactlyInAnyOrderElementsOf(sample.marks());
                }));
    }

    @Test
    void aMavenScanFollowsCallsAcrossModules() throws Exception {
        Sample shop = Samples.named("shop").copyInto(folder);

        assertPassed(scan.maven(shop.directory(), "shop"));

        assertThat(marks("shop"))
                .filteredOn(mark -> shop.covers(mark.rule()))
                .containsExactlyInAnyOrderElementsOf(shop.marks());
        JsonNode issue = api.issues("shop").stream()
                .filter(each -> each.path("rule").asText().equals("redlint:missing-ttl"))
                .findFirst()
                .orElseThrow();
        assertThat(issue.path("message").asText()).contains("cart:<visitor>");
        assertThat(code(shop, issue)).isEqualTo("cache.put(\"cart:\" + visitor, cart)");
        assertThat(issue.path("flows").path(0).path("locations"))
                .extracting(step -> code(shop, step))
                .containsExactly("redis.opsForValue().set(key, value)", "cache.put(\"cart:\" + visitor, cart)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWrapperJarOnAModulesClassPathIsFollowed(boolean withSources, @TempDir Path repository) throws Exception {
        ServiceWithJar built = ServiceWithJar.create(folder, repository, withSources);
        String project = "wrapper-" + withSources;

        assertPassed(scan.commandLine(
                built.service().directory(),
                project,
                "-Dsonar.scanner.javaOpts=-XX:TieredStopAtLevel=1 " + ServiceWithJar.CACHE_OPTION,
                "-Dsonar.modules=service",
                "-Dservice.sonar.sources=src/main/java",
                "-Dservice.sonar.java.libraries=" + built.jar()));

        assertThat(marks(project))
                .containsExactlyInAnyOrderElementsOf(built.service().marks());
    }

    @Test
    void theGateFailsOnANewDefectAndPassesOnceItIsFixed() throws Exception {
        Sample shop = Samples.named("shop").copyInto(folder);
        for (Path file : shop.javaFiles()) {
            Files.delete(file);
        }
        String name = "common/src/main/java/shop/common/Sessions.java";
        Path sessions = shop.directory().resolve(name);
        String clean = SESSIONS.formatted("Set.of(redis.randomKey());");
        Files.writeString(sessions, clean);
        assertPassed(scan.maven(shop.directory(), "gate"));
        assertThat(marks("gate")).isEmpty();

        Files.writeString(sessions, SESSIONS.formatted(KEYS));
        Run broken = scan.maven(shop.directory(), "gate");
        assertThat(broken.passed()).isFalse();
        assertThat(broken.output()).contains("QUALITY GATE STATUS: FAILED");
        assertThat(api.get("issues/search?resolved=false&inNewCodePeriod=true&components=gate")
                        .path("issues"))
                .extracting(SonarQubeIT::mark)
                .containsExactly(new Mark(name, 8, "keys-command"));

        Files.writeString(sessions, clean);
        assertPassed(scan.maven(shop.directory(), "gate"));
        assertThat(marks("gate")).isEmpty();
    }

    @Test
    void theDocumentedGateFailsOnErrorsAlone() throws Exception {
        // The gate also counts the Java analyzer's issues, such as a file outside its package's folder.
        api.post("qualityprofiles/deactivate_rules?repositories=java&targetKey=" + copyOfSonarWayFor("errors"));
        api.post("qualitygates/create?name=errors");
        for (JsonNode preset : api.get("qualitygates/show?name=errors").path("conditions")) {
            api.post("qualitygates/delete_condition?id=" + preset.path("id").asText());
        }
        List<String> metrics = Pattern.compile("new_\\w+")
                .matcher(Docs.snippet("docs/sonarqube.md", "new_critical_violations"))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(metrics).hasSize(4);
        for (String metric : metrics.subList(0, 2)) {
            api.post("qualitygates/create_condition?gateName=errors&op=GT&error=0&metric=" + metric);
        }
        api.post("qualitygates/select?gateName=errors&projectKey=errors");
        Files.writeString(folder.resolve(Config.FILE_NAME), "rules:\n  keys-command: warning\n");
        sessions("Clean", "Set.of();");
        assertPassed(scan.commandLine(folder, "errors"));

        sessions("Warned", KEYS);
        Run warned = scan.commandLine(folder, "errors");
        assertThat(api.issues("errors")).singleElement().satisfies(issue -> {
            assertThat(issue.path("severity").asText()).isEqualTo("MAJOR");
            assertThat(issue.at("/impacts/0/severity").asText()).isEqualTo("MEDIUM");
        });
        assertPassed(warned);
        // A gate takes the metrics of one mode, so those of the other are read as measures.
        assertThat(newCode("errors", metrics.subList(2, 4))).isZero();

        sessions(
                "Failing",
                "redis.execute((org.springframework.data.redis.core.RedisCallback<Set<String>>) c -> { c.flushAll(); return null; });");
        assertThat(scan.commandLine(folder, "errors").output()).contains("QUALITY GATE STATUS: FAILED");
        assertThat(newCode("errors", metrics.subList(2, 4))).isOne();
    }

    @Test
    void theProfileSuppressionsTestsAndExclusionsAreRespected() throws Exception {
        sessions("main/Reported", KEYS);
        sessions("main/NoSonar", KEYS + " // NOSONAR");
        sessions("main/Ignored", KEYS + " // redlint:ignore keys-command runs against a local server");
        sessions("main/Excluded", KEYS);
        sessions("main/Inactive", "redis.opsForSet().members(\"sessions\");");
        sessions("checks/Tested", KEYS);
        Path annotated = sessions("main/Annotated", KEYS);
        Files.writeString(
                annotated,
                Files.readString(annotated)
                        .replace("public class", "@SuppressWarnings(\"redlint:keys-command\") public class"));
        api.post("qualityprofiles/deactivate_rule?rule=redlint:full-collection-read&key=" + copyOfSonarWayFor("scope"));
        Files.writeString(folder.resolve(Config.FILE_NAME), "rules:\n  keys-command: off\n");

        assertPassed(scan.commandLine(
                folder,
                "scope",
                "-Dsonar.sources=main",
                "-Dsonar.tests=checks",
                "-Dsonar.exclusions=**/Excluded.java"));

        assertThat(marks("scope")).containsExactly(new Mark("main/Reported.java", 8, "keys-command"));
    }

    @Test
    void aFailureIsAnIssueAndAWarningAndTheScanGoesOn() throws Exception {
        sessions("Sessions", KEYS);
        Files.writeString(folder.resolve(Config.FILE_NAME), "permanent-key: []\n");

        Run run = scan.commandLine(folder, "failure");

        assertPassed(run);
        assertThat(run.output()).containsPattern("ERROR.*redlint.*permanent-key");
        assertThat(api.issues("failure")).singleElement().satisfies(issue -> {
            assertThat(issue.path("rule").asText()).isEqualTo("redlint:not-analyzed");
            assertThat(issue.path("message").asText()).contains("permanent-keys");
        });
        assertThat(api.get("ce/analysis_status?component=failure").findValuesAsText("message"))
                .anyMatch(warning -> warning.contains("redlint"));
    }

    private Path sessions(String name, String statement) throws IOException {
        Path file = folder.resolve(name + ".java");
        Files.createDirectories(file.getParent());
        String type = file.getFileName().toString().replace(".java", "");
        return Files.writeString(file, SESSIONS.formatted(statement).replace("Sessions", type));
    }

    /** With every rule on, the scan also reports those that a sample's config leaves off. */
    private static boolean isMarkedIn(Sample sample, String rule) {
        List<RuleDescription> rules = Rules.descriptions();
        Set<String> on = Config.read(sample.directory(), rules).ruleSettings().activeRules();
        return rule.equals(RuleRepository.NOT_ANALYZED.id()) || (sample.covers(rule) && on.contains(rule));
    }

    private static String sonarWay() throws IOException, InterruptedException {
        return api.get("qualityprofiles/search?language=java&defaults=true")
                .at("/profiles/0/key")
                .asText();
    }

    /** Creates a project with a profile of its own, and gives that profile's key. */
    private static String copyOfSonarWayFor(String project) throws IOException, InterruptedException {
        api.post("projects/create?name=" + project + "&project=" + project);
        JsonNode copy = api.post("qualityprofiles/copy?fromKey=" + sonarWay() + "&toName=" + project);
        api.post("qualityprofiles/add_project?language=java&qualityProfile=" + project + "&project=" + project);
        return copy.path("key").asText();
    }

    /** The sum of some measures of a project's new code. */
    private static int newCode(String project, List<String> metrics) throws IOException, InterruptedException {
        List<JsonNode> values = api.get(
                        "measures/component?component=" + project + "&metricKeys=" + String.join(",", metrics))
                .findValues("value");
        assertThat(values).hasSameSizeAs(metrics);
        return values.stream().mapToInt(JsonNode::asInt).sum();
    }

    private static void assertPassed(Run run) {
        assertThat(run.passed()).as(run.output()).isTrue();
        assertThat(run.output()).contains("QUALITY GATE STATUS: PASSED");
    }

    private static List<Mark> marks(String project) throws IOException, InterruptedException {
        return api.issues(project).stream().map(SonarQubeIT::mark).toList();
    }

    private static Mark mark(JsonNode issue) {
        return new Mark(
                fileOf(issue),
                issue.path("line").asInt(),
                issue.path("rule").asText().replace("redlint:", ""));
    }

    private static String fileOf(JsonNode place) {
        return place.path("component").asText().replaceFirst("^[^:]*:", "");
    }

    /** The text that an issue or a step of its flow underlines. */
    private static String code(Sample sample, JsonNode place) throws IOException {
        JsonNode range = place.path("textRange");
        return Files.readAllLines(sample.directory().resolve(fileOf(place)))
                .get(range.path("startLine").asInt() - 1)
                .substring(
                        range.path("startOffset").asInt(),
                        range.path("endOffset").asInt());
    }
}
