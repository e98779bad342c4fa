package dev.redlint.cli.lsp;

import static dev.redlint.cli.lsp.Editor.uri;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Redlint;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Sample;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private static final String CACHE = """
            class Cache {
                redis.clients.jedis.Jedis jedis;
                void put(String key, String value) { jedis.set(key, value); }
            }
            """;
    private static final String EXPIRING_CACHE = CACHE.replace("set(key,", "setex(key, 60,");
    private static final String CARTS = """
            class Carts {
                void save(Cache cache, String id) {
                    cache.put("cart:" + id, "");
                }
            }
            """;
    private static final String FOUND = "3 missing-ttl";

    private Editor editor;
    private Path root;
    private Path cache;
    private Path carts;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        root = Files.createDirectory(folder.toRealPath().resolve("my shop"));
        cache = Files.writeString(root.resolve("Cache.java"), CACHE);
        carts = Files.writeString(root.resolve("Carts.java"), CARTS);
        editor = new Editor();
    }

    @AfterEach
    void stop() throws Exception {
        editor.quit();
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.fixtures.Samples#all")
    void showsTheMarksOfTheWholeProjectOnceOneFileIsOpen(Sample original) throws Exception {
        Sample sample = original.copyInto(root.getParent());
        Files.createDirectory(sample.directory().resolve(".git"));
        if (!sample.hasPom() && Files.notExists(sample.directory().resolve("redlint.yml"))) {
            sample.write("redlint.yml", "");
        }
        Path first = sample.javaFiles().get(0);

        editor.open(uri(first), new String(Files.readAllBytes(first), sample.charset()));

        List<Mark> found = new ArrayList<>();
        editor.shown.forEach((uri, diagnostics) -> diagnostics.stream()
                .filter(each -> each.getCode() != null)
                .forEach(each -> found.add(new Mark(
                        sample.nameOf(Path.of(URI.create(uri))),
                        each.getRange().getStart().getLine() + 1,
                        each.getCode().getLeft()))));
        assertThat(found)
                .filteredOn(mark -> sample.covers(mark.rule()))
                .containsExactlyInAnyOrderElementsOf(sample.marks());
    }

    @Test
    void aDiagnosticHasTheRangeTheChainAndALinkToItsRule() throws Exception {
        editor.open(carts);

        assertThat(editor.diagnostics(carts)).singleElement().satisfies(diagnostic -> {
            assertThat(diagnostic.getRange()).isEqualTo(new Range(new Position(2, 8), new Position(2, 35)));
            assertThat(diagnostic.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
            assertThat(diagnostic.getMessage().getLeft()).contains("cart:<id>", "help: ");
            assertThat(diagnostic.getRelatedInformation()).singleElement().satisfies(step -> {
                assertThat(step.getLocation().getUri()).isEqualTo(uri(cache));
                assertThat(step.getLocation().getRange().getStart().getLine()).isEqualTo(2);
                assertThat(step.getMessage()).isEqualTo("Cache.put sends SET");
            });
            assertThat(Path.of(URI.create(diagnostic.getCodeDescription().getHref())))
                    .content()
                    .startsWith("# missing-ttl");
        });
    }

    @Test
    void callersFollowAHelpersUnsavedTextUntilItIsDiscarded() throws Exception {
        editor.open(cache);
        assertThat(editor.marks(carts)).containsExactly(FOUND);

        editor.type(cache, EXPIRING_CACHE);
        assertThat(editor.marks(carts)).isEmpty();

        editor.close(cache);
        assertThat(editor.marks(carts)).containsExactly(FOUND);
        assertThat(cache).hasContent(CACHE);
    }

    @Test
    void noKeystrokeOfANewMethodMakesAWarningFlicker() throws Exception {
        editor.open(carts);
        editor.open(cache);
        editor.published.clear();
        String method = "String name(int n) { /* n */ return \"cart\" + 'x' + n; } ";

        for (int typed = 1; typed <= method.length(); typed++) {
            String start = method.substring(0, typed);
            editor.type(cache, CACHE.replace("void put", start + "\nvoid put"));
            editor.type(carts, CARTS.replace("void save", start + "\nvoid save"));
            assertThat(editor.marks(carts)).as(start).containsExactly("4 missing-ttl");
            assertThat(editor.marks(cache)).as(start).isEmpty();
        }

        assertThat(editor.published)
                .filteredOn(each -> each.getUri().equals(uri(carts)))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.getDiagnostics()).hasSize(1));
    }

    @Test
    void otherFilesAreStillCheckedWhileOneIsHalfTyped() throws Exception {
        editor.open(carts);
        editor.open(cache);
        editor.type(carts, CARTS + "class {");

        editor.type(cache, EXPIRING_CACHE);

        assertThat(editor.marks(carts)).isEmpty();
    }

    @Test
    void aFileSavedHalfTypedSaysThatItWasNotAnalyzed() throws Exception {
        editor.open(carts);

        editor.save(carts, CARTS + "class {");
        assertThat(editor.marks(carts)).containsExactly(FOUND, "6 not-analyzed");

        editor.save(carts, CARTS);
        assertThat(editor.marks(carts)).containsExactly(FOUND);
    }

    @Test
    void aFileThatNeverParsedSaysSo() throws Exception {
        Files.writeString(cache, CACHE + "class {");

        editor.open(cache);

        assertThat(editor.marks(cache)).containsExactly("5 not-analyzed");
    }

    @Test
    void checksAFileThatIsNotOnDiskYet() throws Exception {
        Path orders = root.resolve("Orders.java");

        editor.open(uri(orders), CARTS.replace("Carts", "Orders"));

        assertThat(editor.marks(orders)).containsExactly(FOUND);
    }

    @Test
    void followsFilesThatChangeOnDisk() throws Exception {
        editor.open(carts);

        editor.sawChange(Files.writeString(cache, EXPIRING_CACHE));
        assertThat(editor.marks(carts)).isEmpty();

        Files.writeString(cache, CACHE);
        Path orders = Files.writeString(root.resolve("Orders.java"), CARTS.replace("Carts", "Orders"));
        editor.save(carts, CARTS);
        assertThat(editor.marks(carts)).containsExactly(FOUND);
        assertThat(editor.marks(orders)).containsExactly(FOUND);

        Files.delete(orders);
        editor.sawChange(orders);
        assertThat(editor.marks(orders)).isEmpty();
    }

    @Test
    void followsTheConfigAndSaysWhenItIsWrong() throws Exception {
        Path config = root.resolve("redlint.yml");
        editor.open(carts);

        editor.sawChange(Files.writeString(config, "rule: {}\n"));
        editor.type(carts, CARTS + "\n");
        assertThat(editor.marks(carts)).containsExactly("1 not-analyzed");
        assertThat(editor.messages).singleElement().asString().contains("redlint.yml:1", "rules");

        editor.sawChange(Files.writeString(config, "rules:\n  missing-ttl: warning\n"));
        assertThat(editor.diagnostics(carts))
                .extracting(each -> each.getCode().getLeft() + " " + each.getSeverity())
                .containsExactly("missing-ttl Warning");
    }

    @Test
    void theBaselineHidesOldFindingsAndNotNewOnes() throws Exception {
        Redlint redlint = new Redlint(Redlint.config(root));
        redlint.writeBaseline(redlint.discovery(root).project());

        editor.open(carts);
        editor.type(carts, CARTS.replace("cache.put", "cache.put(\"basket:\" + id, \"\");\ncache.put"));

        assertThat(editor.marks(carts)).containsExactly(FOUND);
    }

    @Test
    void answersUnderTheEditorsOwnNameForALinkedFolder() throws Exception {
        Path linked =
                Files.createSymbolicLink(root.resolveSibling("link"), root).resolve("Carts.java");

        editor.open(linked);

        assertThat(editor.marks(linked)).containsExactly(FOUND);
        assertThat(editor.marks(carts)).isEmpty();
    }

    @Test
    void leavesAloneWhatIsNoFileOfAProject() throws Exception {
        editor.open("jdt://contents/rt.jar/Carts.class", CARTS);
        editor.open("file:///not a URI/Carts.java", CARTS);
        editor.open(carts);

        assertThat(editor.shown).containsOnlyKeys(uri(carts));
        assertThat(editor.messages).singleElement().asString().contains("not a URI");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void suppressesWithAReason(String lineEnd) throws Exception {
        String text = CARTS.replace("\n", lineEnd);
        editor.open(uri(carts), text);
        assertThat(editor.quickFixes(uri(carts), 2)).isEmpty();

        String suppressed = apply("Suppress missing-ttl with a reason", carts, 3, text);

        assertThat(suppressed)
                .isEqualTo(text.replace(
                        "cache.put",
                        "// redlint:ignore missing-ttl TODO: give the reason" + lineEnd + "        cache.put"));
        editor.type(carts, suppressed);
        assertThat(editor.marks(carts)).isEmpty();

        editor.open(uri(cache), EXPIRING_CACHE);
        assertThat(editor.marks(carts)).containsExactly("3 hint");
    }

    @Test
    void offersAFixForTheUnsavedTextButNotWhileItIsHalfTyped() throws Exception {
        String text = """
                import org.springframework.data.redis.core.StringRedisTemplate;
                class Carts {
                    void save(StringRedisTemplate redis, String id) {
                        redis.opsForValue().set("cart:" + id, "");
                    }
                }
                """;
        editor.open(uri(carts), text);
        assertThat(editor.marks(carts)).containsExactly("4 missing-ttl");

        editor.type(carts, text + "class {");
        assertThat(editor.quickFixes(uri(carts), 4))
                .extracting(CodeAction::getTitle)
                .containsExactly("Suppress missing-ttl with a reason");

        editor.type(carts, text);
        String fixed = apply("Expire after one hour", carts, 4, text);
        editor.save(carts, fixed);
        assertThat(fixed).contains("set(\"cart:\" + id, \"\", ");
        assertThat(editor.marks(carts)).isEmpty();
    }

    @Test
    void suppressesInAConfigurationFileWithItsOwnKindOfComment() throws Exception {
        Files.writeString(root.resolve("redlint.yml"), "rules:\n  server-config: warning\n");
        Path server = Files.writeString(root.resolve("redis.conf"), "port 6379\nappendonly yes\nappendfsync always\n");
        editor.open(carts);
        String text = editor.open(server);
        assertThat(editor.marks(server)).contains("3 server-config");

        String suppressed = apply("Suppress server-config", server, 3, text);
        editor.type(server, suppressed);

        assertThat(suppressed).contains("\n# redlint:ignore server-config ");
        assertThat(editor.marks(server)).containsExactly("1 server-config");
    }

    @Test
    void neverWritesASuppressionIntoATextBlock() throws Exception {
        editor.open(uri(carts), CARTS.replace("cache.put", "String note = \"\"\"\n  text\"\"\"; cache.put"));

        assertThat(editor.marks(carts)).containsExactly("4 missing-ttl");
        assertThat(editor.quickFixes(uri(carts), 4))
                .noneMatch(fix -> fix.getTitle().startsWith("Suppress"));
    }

    @Test
    void offersOnlyTheKindsOfActionThatAreAskedFor() throws Exception {
        editor.open(carts);

        assertThat(editor.quickFixes(uri(carts), 3, "refactor", "source.organizeImports"))
                .isEmpty();
        assertThat(editor.quickFixes(uri(carts), 3, "refactor", "quickfix")).isNotEmpty();
    }

    @Test
    void refusesRequestsAfterAShutdown() throws Exception {
        editor.open(carts);
        Editor.await(editor.server.shutdown());

        assertThatThrownBy(() -> editor.quickFixes(uri(carts), 3))
                .cause()
                .isInstanceOfSatisfying(
                        ResponseErrorException.class,
                        refusal -> assertThat(refusal.getResponseError().getCode())
                                .isEqualTo(ResponseErrorCode.InvalidRequest.getValue()));
        assertThatThrownBy(() -> Editor.await(editor.server.shutdown())).hasMessageContaining("has shut down");
    }

    @Test
    void exitsWithZeroOnlyAfterAShutdown() throws Exception {
        Editor.await(editor.server.shutdown());
        editor.server.exit();

        assertThat(Editor.await(editor.status)).isZero();
        assertThat(new Editor().quit()).isOne();
    }

    private String apply(String title, Path file, int line, String text) throws Exception {
        List<CodeAction> offered = editor.quickFixes(uri(file), line);
        assertThat(offered).extracting(CodeAction::getTitle).anyMatch(each -> each.contains(title));
        List<TextEdit> edits = new ArrayList<>(offered.stream()
                .filter(fix -> fix.getTitle().contains(title))
                .findFirst()
                .orElseThrow()
                .getEdit()
                .getChanges()
                .get(uri(file)));
        edits.sort(Comparator.comparingInt(edit -> offset(text, edit.getRange().getStart())));
        Collections.reverse(edits);
        StringBuilder edited = new StringBuilder(text);
        for (TextEdit edit : edits) {
            Range range = edit.getRange();
            edited.replace(offset(text, range.getStart()), offset(text, range.getEnd()), edit.getNewText());
        }
        return edited.toString();
    }

    private static int offset(String text, Position position) {
        int start = 0;
        for (int line = 0; line < position.getLine(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + position.getCharacter();
    }
}
