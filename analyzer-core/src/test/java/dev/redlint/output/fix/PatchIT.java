package dev.redlint.output.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code git apply} turns the patch into the very bytes that the fix writes. */
class PatchIT {
    private static final String LEAK = """
            import redis.clients.jedis.*; // 锁
            class A { String find(JedisPool pool) {
                Jedis jedis = pool.getResource();
                return jedis.get("a");
            } }""";

    @ParameterizedTest
    @CsvSource(textBlock = """
            A.java,       UTF-8,    '',     '\\n',    '\\n'
            A.java,       UTF-8,    '',     '\\n',    ''
            A.java,       UTF-8,    \uFEFF, '\\n',    '\\n\\n\\n'
            A.java,       UTF-8,    \uFEFF, '\\r\\n', ''
            A.java,       UTF-8,    '',     '\\r',    '\\r'
            A.java,       GBK,      '',     '\\r\\n', '\\r\\n'
            my app/A.java, UTF-8,   '',     '\\n',    '\\n'
            """)
    void gitAppliesIt(String name, String charset, String mark, String lineEnd, String fileEnd, @TempDir Path root)
            throws Exception {
        byte[] before =
                (mark + LEAK.replace("\n", lineEnd.translateEscapes()) + fileEnd.translateEscapes()).getBytes(charset);
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, before);
        Files.writeString(root.resolve("redlint.yml"), "encoding: " + charset);
        Redlint redlint = new Redlint(Redlint.config(root));
        Repair repair = redlint.repair(redlint.discovery(root).project(), redlint::check);
        Files.write(root.resolve("fix.diff"), repair.patch());
        assertThat(repair.write().fixes()).isOne();
        byte[] written = Files.readAllBytes(file);
        Files.write(file, before);

        Process git = new ProcessBuilder("git", "apply", "fix.diff")
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), charset);

        assertThat(git.waitFor()).as(said).isZero();
        assertThat(file).hasBinaryContent(written);
    }
}
