package dev.redlint.project.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerConfigsTest {
    private static final SourceModule MODULE = new SourceModule(".", Path.of("."), Set.of());
    private static final String ALPHABET = "ab1 \t\"\"''\\\\#键";

    private final List<Problem> problems = new ArrayList<>();

    private List<ServerConfigFile> read(String name, String text) {
        problems.clear();
        SourceFile file = new SourceFile(Path.of(name), name, MODULE, UTF_8).withUnsavedText(text);
        return new ServerConfigs(List.of(file), problems).files();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            redis.conf                 | port 6379                    | true
            deploy/Redis-7001.CONF     | PORT 7001                    | true
            redis/conf/6379.conf       | maxmemory 1gb                | true
            sentinel1.conf             | sentinel monitor a b 6379 2  | true
            redis-demo/web/site/a.conf | port 80                      | false
            nginx.conf                 | port 80                      | false
            supervisor/redis.conf      | command=redis-server 'a      | false
            nginx/redis.conf           | timeout 5s;                  | false
            redis.conf                 | port = 6379                  | false
            """)
    void tellsAServersFileFromOthers(String name, String text, boolean isOne) {
        assertThat(read(name, text)).hasSize(isOne ? 1 : 0);
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rename-command flushall ""                      | true
            user default on nopass +@all -@dangerous        | true
            user default on allcommands -FLUSHALL           | true
            user default off +@all                          | true
            user default on +@read                          | true
            aclfile users.acl                               | true
            user default on -flushall +@all                 | false
            user default on +@all -@admin                   | false
            user app on +@all -@dangerous                   | false
            """)
    void knowsWhenFlushallIsClosed(String line, boolean closed) {
        assertThat(read("redis.conf", "port 1\n" + line).get(0).closes("FLUSHALL"))
                .isEqualTo(closed);
    }

    @Test
    void readsTheFileAsPeopleSaveIt() {
        Directive last = read("redis.conf", "\uFEFFtimeout 5\r\n\r\n  # don't\r\tTimeOut\t\"0\"  ")
                .get(0)
                .last("timeout");

        assertThat(last.arguments()).containsExactly("0");
        assertThat(last.location().span().line()).isEqualTo(4);
    }

    @Test
    void quotedWordsComeBackAsTheyWent() {
        Random random = new Random(6);
        for (int round = 0; round < 2000; round++) {
            List<String> words = Stream.generate(() -> text(random, ALPHABET, 6))
                    .limit(1 + random.nextInt(4))
                    .toList();
            String line = words.stream()
                    .map(word -> '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                    .collect(Collectors.joining(" ", "save ", ""));

            assertThat(read("redis.conf", line).get(0).directives().get(0).arguments())
                    .as(line)
                    .isEqualTo(words);
        }
    }

    @Test
    void anyTextGivesDirectivesOrOneProblemThatQuotesNothing() {
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            String text = "port 1\nrequirepass hunter2" + text(random, ALPHABET + "\r\n", 30);
            List<ServerConfigFile> files = read("redis.conf", text);

            assertThat(files.size() + problems.size()).as(text).isEqualTo(1);
            assertThat(files.toString() + problems).doesNotContain("hunter2");
            problems.forEach(problem ->
                    assertThat(problem.line()).isBetween(2, (int) text.lines().count()));
            refused += problems.size();
        }
        assertThat(refused).isBetween(500, 4500);
    }

    private static String text(Random random, String alphabet, int longest) {
        return random.ints(random.nextInt(longest + 1), 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
    }
}
