package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The zip archive on a Windows JDK, under Wine. The tools are on drive C, and the project is on drive D. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowsIT {
    private static final String VERSION = System.getProperty("redlint.version");
    private static final String TOOLS = "C:\\My Tools (x64)\\";

    private static Path prefix;
    private static Shop shop;

    @BeforeAll
    static void install(@TempDir Path folder) throws Exception {
        prefix = folder.resolve("wine");
        Path drive = Files.createDirectory(folder.resolve("d"));
        shop = Shop.in(Files.createDirectory(drive.resolve("my shop")));
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
        shop.write(
                "legacy/src/main/java/Old.java",
                "class Old { shop.Cache cache; void save(String id) { " + put("old") + " } }");
        shop.write("../rules/company.yml", "exclude: [legacy/src/]\r\n");
        shop.write("redlint.yml", "extends: ../rules/company.yml\r\n");

        wine("wineboot", "--init").start().waitFor();
        Files.createSymbolicLink(prefix.resolve("dosdevices/d:"), drive);
        Path tools = Files.createDirectory(prefix.resolve("drive_c/My Tools (x64)"));
        Files.createSymbolicLink(tools.resolve("jdk"), Run.installed("WINDOWS_JAVA_HOME"));
        Path zip = Path.of("target/redlint-" + VERSION + ".zip").toAbsolutePath();
        Run.of(tools, List.of(Jdk.current().tool("jar"), "xf", zip.toString())).orThrow();
    }

    @AfterAll
    static void stopWine() throws Exception {
        Run.of(prefix, List.of("env", "WINEPREFIX=" + prefix, "wineserver", "--wait"));
        // Holds links to folders outside the test's own.
        Run.of(shop.root(), List.of("rm", "-r", prefix.toString()));
    }

    private static ProcessBuilder wine(String... words) {
        List<String> command = new ArrayList<>(List.of("wine"));
        command.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(shop.root().toFile())
                .redirectError(prefix.resolveSibling("errors").toFile());
        builder.environment()
                .putAll(Map.of(
                        "WINEPREFIX", prefix.toString(), "WINEDEBUG", "-all", "WINEDLLOVERRIDES", "mscoree,mshtml="));
        return builder;
    }

    private static Process start(String javaHome, String arguments) throws IOException {
        Files.writeString(
                prefix.resolve("drive_c/run.cmd"),
                String.join(
                        "\r\n",
                        "@echo off",
                        "set JAVA_HOME=" + javaHome,
                        "cd /d \"D:\\my shop\"",
                        // Wine's "call" would turn every failing status into 1.
                        "\"" + TOOLS + "redlint-" + VERSION + "\\redlint.cmd\" " + arguments + "\r\n"));
        return wine("cmd", "/c", "C:\\run.cmd").start();
    }

    private static Reply run(String javaHome, String arguments) throws Exception {
        Process process = start(javaHome, arguments);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Reply(process.waitFor(), out, Files.readString(prefix.resolveSibling("errors")));
    }

    @Test
    void takesWindowsPathsAndWritesTheSameNamesAsOnLinux() throws Exception {
        Reply reply = run(
                TOOLS + "jdk",
                "check \"d:\\MY SHOP\\src\" legacy --format json --format \"sarif=D:\\my shop\\target\\out.sarif\"");

        assertThat(reply.marks()).containsExactly(missingTtl("Cart", 2));
        assertThat(reply.status()).isOne();
        assertThat(shop.root().resolve("target/out.sarif")).content().contains("\"src/main/java/shop/Cart.java\"");
    }

    @Test
    void writesABaselineThatLinuxReads() throws Exception {
        assertThat(run("\"" + TOOLS + "jdk\"", "baseline").status()).isZero();
        assertThat(shop.findings()).isEmpty();
        Files.delete(shop.root().resolve("redlint-baseline.txt"));
    }

    @Test
    void saysThatJavaIsMissing() throws Exception {
        Reply reply = run("C:\\nowhere", "check");

        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err()).contains("needs Java 17");
    }

    @Test
    void answersAnEditorInItsOwnSpellingOfAFileUri() throws Exception {
        String uri = "file:///d%3A/my%20shop/src/main/java/shop/Cart.java";
        String text = Files.readString(shop.root().resolve(Shop.SOURCES + "Cart.java"));
        Process server = start(TOOLS + "jdk", "lsp");
        try (var editor = server.getOutputStream()) {
            editor.write(message(Map.of("id", 1, "method", "initialize", "params", Map.of("capabilities", Map.of()))));
            editor.write(message(Map.of(
                    "method",
                    "textDocument/didOpen",
                    "params",
                    Map.of("textDocument", Map.of("uri", uri, "languageId", "java", "version", 1, "text", text)))));
            editor.flush();

            assertThat(readUntil(server.getInputStream(), "sends SET"))
                    .contains(uri, "missing-ttl", "file:///D:/my%20shop/src/main/java/shop/Cache.java");
        }
        server.waitFor();
    }

    private static byte[] message(Map<String, Object> content) {
        String json = new Gson().toJson(content);
        return ("Content-Length: " + json.length() + "\r\n\r\n" + json).getBytes(UTF_8);
    }

    private static String readUntil(InputStream in, String end) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int next; text.indexOf(end) < 0 && (next = in.read()) >= 0; ) {
            text.append((char) next);
        }
        return text.toString();
    }
}
