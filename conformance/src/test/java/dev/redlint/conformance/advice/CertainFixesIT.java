package dev.redlint.conformance.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.conformance.RedisServer;
import dev.redlint.finding.Finding;
import dev.redlint.output.fix.Fix;
import dev.redlint.output.fix.Fixes;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

/**
 * Generates call shapes, fixes them, and runs each before and after. {@code -Dshapes=N} and {@code -Dseed=N} try more.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class CertainFixesIT {
    private static final int SHAPES = Integer.getInteger("shapes", 150);
    private static final long SEED = Long.getLong("seed", 1);
    private static final String KEY = "shop:1";
    /** The commands that the fixes are there to change, whose effect the key's state shows, and the clients' own. */
    private static final Pattern NOT_COUNTED =
            Pattern.compile("p?set(nx|ex)?|p?expire|eval(sha)?|(script|client|config).*|ping|hello|info|select|quit");

    @ParameterizedTest
    @EnumSource
    void aCertainFixCompilesAndChangesNothingButTheDefect(Release release, @TempDir Path folder) throws Exception {
        Workbench bench = new Workbench(release, folder);
        Map<String, String> shapes = shapes(bench);
        Map<String, String> fixed = certainFixes(bench, shapes, release.classPath());
        Map<String, String> offered = offers(bench, shapes, release.classPath());
        System.out.printf(
                "%s: %d shapes, %d fixed, %d with an offer%n", release, shapes.size(), fixed.size(), offered.size());

        assertThat(fixed).hasSizeGreaterThanOrEqualTo(5);
        assertThat(bench.errors(certainFixes(bench, shapes, ClassPath.UNKNOWN), shapes))
                .as("with no known version")
                .isEmpty();
        try (RedisServer server = RedisServer.start(folder);
                AutoCloseable clients = bench.connect("connect", server.port());
                Jedis observer = server.observer()) {

            Comparison comparison = new Comparison(bench, shapes, clients, observer);
            assertThat(comparison.differences(fixed, Integer.MAX_VALUE)).isEmpty();
            assertThat(comparison.differences(offered, 1))
                    .as("the comparison can fail")
                    .isNotEmpty();
        }
    }

    /** Those that this release compiles. */
    private static Map<String, String> shapes(Workbench bench) throws IOException {
        Random random = new Random(SEED);
        Map<String, String> shapes = new TreeMap<>();
        for (int i = 0; i < SHAPES; i++) {
            String text = bench.grammar.random("%class@shape%", random).replace("NAME", "Shape" + i);
            shapes.put("Shape" + i + ".java", text.replace("MEMBERS", "").replaceAll("([;{}]) ", "$1\n"));
        }
        shapes.put("Limits.java", "class Limits { static final int TTL = 600; static final int NONE = 0; }");
        boolean dropped = true;
        while (dropped) {
            dropped = shapes.keySet().removeAll(bench.errors(shapes, Map.of()).keySet());
        }
        return shapes;
    }

    private static Map<String, String> certainFixes(Workbench bench, Map<String, String> shapes, ClassPath build)
            throws IOException {
        Project project = bench.project(shapes, build);
        Redlint redlint = Workbench.strict(project, "");
        Map<String, String> fixed = new TreeMap<>();
        redlint.repair(project, redlint::check)
                .rewrites()
                .forEach(each -> fixed.put(each.file().name(), each.after()));
        return fixed;
    }

    /** Each shape with the first fix that needs a decision and adds no TTL of its own. */
    private static Map<String, String> offers(Workbench bench, Map<String, String> shapes, ClassPath build)
            throws IOException {
        Project project = bench.project(shapes, build);
        Map<String, String> offered = new TreeMap<>();
        for (Finding finding : Workbench.strict(project, "").check(project).findings()) {
            SourceFile file = finding.location().file();
            for (Fix fix : new Fixes(file).of(finding)) {
                if (!fix.certain() && !fix.title().startsWith("Expire after")) {
                    offered.putIfAbsent(file.name(), fix.applyTo(file.text()));
                }
            }
        }
        return offered;
    }

    private record Comparison(Workbench bench, Map<String, String> shapes, Object clients, Jedis observer) {

        List<String> differences(Map<String, String> changed, int limit) throws Exception {
            ClassLoader before = bench.load(shapes, Map.of());
            ClassLoader after = bench.load(changed, shapes);
            List<String> differences = new ArrayList<>();
            for (String file : changed.keySet()) {
                for (Input input : Input.all()) {
                    String expected = outcome(before, file, input);
                    String actual = outcome(after, file, input);
                    if (!expected.equals(actual)) {
                        differences.add(String.join(
                                "\n",
                                input.toString(),
                                expected,
                                actual,
                                body(shapes.get(file)),
                                body(changed.get(file))));
                        break;
                    }
                }
                if (differences.size() == limit) {
                    break;
                }
            }
            return differences;
        }

        private static String body(String text) {
            return text.substring(text.indexOf(" run(")).replace('\n', ' ');
        }

        private String outcome(ClassLoader loader, String file, Input input) throws Exception {
            observer.flushAll();
            if (input.exists) {
                observer.set(KEY, "old", SetParams.setParams().ex(5000));
            }
            observer.configResetStat();
            Object result = Workbench.run(loader, file, clients, input.value, input.number);
            Map<String, Integer> commands = commands();
            long ttl = observer.pttl(KEY);
            return (result instanceof Throwable thrown ? thrown.getClass().getName() : result) + " " + commands + " "
                    + new TreeSet<>(observer.keys("*")) + " " + observer.get(KEY) + " "
                    + (ttl < 0 ? ttl : Math.round(ttl / 10_000.0));
        }

        private Map<String, Integer> commands() {
            Map<String, Integer> counts = new TreeMap<>();
            Pattern.compile("cmdstat_(\\S+):calls=(\\d+)")
                    .matcher(observer.info("commandstats"))
                    .results()
                    .filter(line -> !NOT_COUNTED.matcher(line.group(1)).matches())
                    .forEach(line -> counts.merge(
                            line.group(1).replace("unlink", "del"), Integer.valueOf(line.group(2)), Integer::sum));
            return counts;
        }
    }

    private record Input(boolean exists, String value, int number) {
        static List<Input> all() {
            List<Input> all = new ArrayList<>();
            for (String value : Arrays.asList("new", null)) {
                for (int number : List.of(30, 0, -1)) {
                    all.addAll(List.of(new Input(false, value, number), new Input(true, value, number)));
                }
            }
            return all;
        }
    }
}
