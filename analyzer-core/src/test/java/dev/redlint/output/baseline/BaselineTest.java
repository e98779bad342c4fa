package dev.redlint.output.baseline;

import static dev.redlint.Scene.at;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Scene;
import dev.redlint.finding.Finding;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final String HEADER = "redlint baseline, format 1\n";

    private Scene scene;
    private BaselineFile file;
    private Baseline baseline;

    @BeforeEach
    void start(@TempDir Path root) {
        scene = new Scene(root);
        file = new BaselineFile(root);
        baseline = Baseline.of(List.of(finding("a/Cart.java", "", "put(k, v)", "cart:<id>")));
    }

    private Finding finding(String name, String before, String code, String key) {
        return scene.find("missing-ttl", at(scene.write(name, before + code), code), key);
    }

    private List<Finding> fresh(Finding... findings) {
        return baseline.match(List.of(findings), name -> false).fresh();
    }

    @Test
    void survivesMovedLinesReformattingAndRenamedVariables() {
        assertThat(fresh(finding("a/Cart.java", "\n\n  ", "put(\r\n k,v)", "cart:<id>")))
                .isEmpty();
        assertThat(fresh(finding("a/Cart.java", "", "put(key, v)", "cart:<cartId>")))
                .isEmpty();
    }

    @Test
    void followsAMovedFileButNotACopiedOne() {
        Finding elsewhere = finding("b/Cart.java", "", "put(k, v)", "cart:<id>");

        assertThat(baseline.match(List.of(elsewhere), "a/Cart.java"::equals).fresh())
                .isEmpty();
        assertThat(fresh(elsewhere)).containsExactly(elsewhere);
    }

    @Test
    void anotherKeyIsNew() {
        assertThat(fresh(finding("a/Cart.java", "", "put(k, v)", "order:<id>"))).hasSize(1);
    }

    @Test
    void catchesASecondDefectInTheMethodAndBlamesTheRightOne() {
        SourceFile cart = scene.write("a/Cart.java", "put(k, w); put(k, v); put(k,v);");
        Finding added = scene.find("missing-ttl", at(cart, "put(k, w)"), "cart:<id>");
        Finding old = scene.find("missing-ttl", at(cart, "put(k, v)"), "cart:<id>");
        Finding twin = scene.find("missing-ttl", at(cart, "put(k,v)"), "cart:<id>");

        assertThat(fresh(added, old)).containsExactly(added);
        assertThat(fresh(old, twin)).containsExactly(twin);
    }

    @Test
    void isWrittenSortedAndLeavesNoOtherFile() {
        file.write(new Baseline(List.of(
                new Entry("b/B.java", "keys-command", "B.all", "0000000b", ""),
                new Entry("a/A.java", "missing-ttl", "A.save", "0000000a", "a|b:*"))));

        assertThat(file.path()).hasContent(HEADER + """
                # file | rule | method | checksum of the code | key
                a/A.java | missing-ttl | A.save | 0000000a | a|b:*
                b/B.java | keys-command | B.all | 0000000b |
                """);
        assertThat(scene.root.toFile().list()).containsExactlyInAnyOrder("a", BaselineFile.NAME);
    }

    @Test
    void everyKeySurvivesTheFile() {
        Random random = new Random(1);
        String alphabet = "a:*|#{}$ \t\n\r\u0085\u2028\u3000\uFEFF用<\\";
        for (int round = 0; round < 200; round++) {
            String key = random.ints(random.nextInt(8), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(joining());
            Baseline written = Baseline.of(List.of(finding("a/Cart.java", "", "put(k, v)", key)));
            file.write(written);

            assertThat(file.read()).as(key).isEqualTo(written);
        }
    }

    @Test
    void isReadAsWindowsSavesIt() throws IOException {
        file.write(baseline);
        Files.writeString(file.path(), "\uFEFF" + Files.readString(file.path()).replace("\n", " \r\n\r\n"));

        assertThat(file.read()).isEqualTo(baseline);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ''                                        ; :1: expected "redlint baseline, format 1"
            redlint baseline, format 2                ; upgrade redlint
            redlint baseline, format 1~<<<<<<< HEAD   ; :2: a merge conflict
            redlint baseline, format 1~A.java | missi ; :2: expected "file | rule
            """)
    void refusesADamagedOrNewerFile(String text, String message) {
        scene.write(BaselineFile.NAME, text.replace('~', '\n'));

        assertThatThrownBy(file::read).isInstanceOf(BadInputException.class).hasMessageContaining(message);
    }
}
