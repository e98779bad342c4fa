package dev.redlint.output.report;

import static dev.redlint.Scene.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.redlint.Scene;
import dev.redlint.finding.Gap;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.Step;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The formats that other programs read, on a finding whose text would break each of them. */
class FormatsTest {
    private static final String NAME = "a b,c/Cart#1.java";
    private static final String KEY = "<script>&\"用户%0A\n\u0001{{keys}}$1";

    private Scene scene;
    private SourceFile cart;

    @BeforeEach
    void start(@TempDir Path repository) {
        new Scene(repository).touch(".git/HEAD");
        scene = new Scene(repository.resolve("backend"));
        cart = scene.write(NAME, "\n  put(\"</pre><img>\");\nset(k);");
        scene.find("missing-ttl", at(cart, "put"), KEY, new Step(at(cart, "set(k)"), "Cache.put", "sends SET"));
    }

    private String render(Format format) {
        return format.report().render(scene.result());
    }

    private static JsonElement select(String json, String path) {
        JsonElement element = JsonParser.parseString(json);
        for (String step : path.split("/", -1)) {
            element = element.isJsonArray()
                    ? element.getAsJsonArray().get(Integer.parseInt(step))
                    : element.getAsJsonObject().get(step);
        }
        return element;
    }

    private static String text(String json, String path) {
        return select(json, path).getAsString();
    }

    private static List<?> sarifErrors(String sarif) throws IOException {
        try (InputStream schema = FormatsTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(schema)
                    .validate(sarif, InputFormat.JSON);
        }
    }

    @Test
    void sarifFollowsItsSchema() throws IOException {
        scene.problems.add(new Problem(cart, 0, "cannot parse"));
        scene.gaps.add(new Gap(Gap.Kind.LIBRARY, 1, "not followed", List.of(Gap.place(cart, 2))));
        String sarif = render(Format.SARIF);

        assertThat(sarifErrors(sarif)).isEmpty();
        assertThat(sarifErrors(sarif.replace("\"level\": \"error\"", "\"level\": \"fatal\"")))
                .isNotEmpty();
        assertThat(text(sarif, "runs/0/invocations/0/executionSuccessful")).isEqualTo("false");
    }

    @Test
    void sarifHasUrisFromTheRepositoryAndCodeFlows() {
        String result = select(render(Format.SARIF), "runs/0/results/0").toString();

        assertThat(text(result, "locations/0/physicalLocation/artifactLocation/uri"))
                .isEqualTo("backend/a%20b%2Cc/Cart%231.java");
        assertThat(text(result, "message/text")).contains("\u0001{{{{keys}}}}$1");
        assertThat(text(result, "codeFlows/0/threadFlows/0/locations/1/location/message/text"))
                .isEqualTo("Cache.put sends SET");
    }

    @Test
    void outsideARepositorySarifPathsAreFromTheRoot() throws IOException {
        Files.move(scene.root.resolveSibling(".git"), scene.root.resolveSibling("no-git"));

        assertThat(text(render(Format.SARIF), "runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri"))
                .isEqualTo("a%20b%2Cc/Cart%231.java");
    }

    @Test
    void jsonKeepsTheText() {
        assertThat(text(render(Format.JSON), "findings/0/key")).isEqualTo(KEY);
        assertThat(text(render(Format.JSON), "findings/0/chain/0/location/line"))
                .isEqualTo("3");
    }

    @Test
    void githubGetsOneEscapedCommandWithThePathFromTheRepository() {
        assertThat(render(Format.GITHUB))
                .hasLineCount(1)
                .startsWith("::error file=backend/a b%2Cc/Cart#1.java,line=2,endLine=2,col=3,endColumn=6,"
                        + "title=redlint missing-ttl::\"<script>&\"用户%250A%0A\\u0001");
    }

    @Test
    void gitlabGetsThePathFromTheRepository() {
        String json = render(Format.GITLAB);

        assertThat(select(json, "0").getAsJsonObject().keySet())
                .containsExactlyInAnyOrder("check_name", "description", "severity", "fingerprint", "location");
        assertThat(text(json, "0/location/path")).isEqualTo("backend/" + NAME);
        assertThat(text(json, "0/location/lines/begin")).isEqualTo("2");
    }

    @Test
    void checkstyleIsWellFormed() throws Exception {
        NodeList errors = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(render(Format.CHECKSTYLE).getBytes(UTF_8)))
                .getElementsByTagName("error");

        assertThat(errors.getLength()).isOne();
        assertThat(((Element) errors.item(0)).getAttribute("message")).startsWith("\"<script>&\"用户");
    }

    @Test
    void htmlKeepsSourceTextAsText() {
        assertThat(render(Format.HTML))
                .containsOnlyOnce("<script>")
                .doesNotContain("<img>")
                .contains("&lt;/pre&gt;&lt;img&gt;", "{{keys}}$1");
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatShowsAProblem(Format format) {
        scene.problems.add(new Problem(cart, 3, "cannot parse this"));

        assertThat(render(format)).contains("cannot parse this");
    }

    @Test
    void fingerprintsSurviveMovedLinesAndTellTwinsApart() {
        String before = text(render(Format.JSON), "findings/0/fingerprint");
        scene.findings.clear();
        cart = scene.write(NAME, "\n\n\nput(a);\n put(a);");
        scene.find("missing-ttl", at(cart, "put"), KEY);
        scene.find("missing-ttl", at(cart, " put"), KEY);

        assertThat(text(render(Format.JSON), "findings/0/fingerprint")).isEqualTo(before);
        assertThat(text(render(Format.JSON), "findings/1/fingerprint")).isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Other.java", "pom.xml", "application.yml", "mapper/UserMapper.xml", "redlint-baseline.txt"})
    void aReportNeverReplacesAnInput(String name) {
        Path file = scene.write(name, "<mine/>").path();

        assertThatThrownBy(() -> Format.CHECKSTYLE.report().write(scene.result(), file))
                .isInstanceOf(BadInputException.class);
        assertThat(file).hasContent("<mine/>");
    }

    @ParameterizedTest
    @EnumSource
    void aReportReplacesAnEarlierOne(Format format) {
        Path file = scene.root.resolve("new folder").resolve(format.fileName());
        format.report().write(scene.result(), file);
        scene.findings.clear();
        format.report().write(scene.result(), file);

        assertThat(file).content(UTF_8).isEqualTo(render(format));
    }

    @Test
    void theKeyMapListsWritersFirst() {
        scene.keys.add(new KeyUsage(
                "cart:*",
                "cart:<id>",
                List.of("string"),
                List.of("30 min", "none"),
                List.of(
                        new KeyUsage.Use(KeyUsage.Access.READ, "GET", at(cart, "put"), "Cart.load"),
                        new KeyUsage.Use(KeyUsage.Access.WRITE, "SETEX", at(cart, "set"), "Cart.save"))));

        assertThat(KeyMap.text(scene.result(), Terminal.PLAIN)).startsWith("""
                cart:<id>  string, TTL 30 min or none
                  write   SETEX  Cart.save (a b,c/Cart#1.java:3)
                  read    GET    Cart.load (a b,c/Cart#1.java:2)

                1 key pattern.""");
        assertThat(text(KeyMap.json(scene.result()), "keys/0/uses/1/access")).isEqualTo("read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {preset: strict, rules: {missing-ttl: warning}, redis-version: 7.4, exclude: [a], small-keys: a} | true
            {redis-version: 7.4.1, encoding: GBK, include-tests: true} | true
            {rules: {mising-ttl: warning}} | false
            {rules: {missing-ttl: loud}}   | false
            {redis-version: latest}        | false
            {excludes: [a]}                | false
            """)
    void theConfigSchemaAcceptsWhatTheReaderDoes(String yaml, boolean valid) {
        scene.write("redlint.yml", yaml);
        List<?> errors = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(ConfigSchema.render(Scene.RULES))
                .validate(yaml, InputFormat.YAML);

        assertThat(errors.isEmpty()).isEqualTo(valid);
        assertThat(catchThrowable(scene::config) == null).isEqualTo(valid);
    }
}
