package dev.redlint.conformance.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.conformance.RedisServer;
import dev.redlint.finding.Finding;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.source.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Does what each help text says, and expects code that compiles, runs and has no new finding. See {@code cases.txt}. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class AdviceIT {

    private record Case(Map<String, String> fields) {
        static List<Case> all() {
            List<Case> cases = new ArrayList<>();
            for (String block : Grammar.read("cases.txt")
                    .replaceAll("(?m)^#.*\\R", "")
                    .replaceAll("\\R +", " ")
                    .strip()
                    .split("\\R\\R+", -1)) {
                Map<String, String> fields = new HashMap<>();
                block.lines().map(line -> line.split(": ", 2)).forEach(line -> fields.put(line[0], line[1]));
                cases.add(new Case(fields));
            }
            return cases;
        }

        String get(String name) {
            return fields.getOrDefault(name, "");
        }

        /** The case after the help was followed. */
        Case mended() {
            Map<String, String> after = new HashMap<>(fields);
            fields.forEach((name, text) -> after.put(name, fields.getOrDefault("mended-" + name, text)));
            return new Case(after);
        }

        boolean isOnCluster() {
            return get("server").equals("cluster");
        }
    }

    @ParameterizedTest
    @EnumSource
    void adviceCanBeFollowed(Release release, @TempDir Path folder) throws Exception {
        Workbench bench = new Workbench(release, folder);
        SoftAssertions softly = new SoftAssertions();
        Map<String, String> alone = new TreeMap<>();
        Map<String, String> onCluster = new TreeMap<>();
        List<Case> cases = Case.all().stream()
                .filter(each -> release.isAmong(each.get("on")))
                .toList();
        assertThat(cases).isNotEmpty();
        for (Case each : cases) {
            String name = each.get("rule").replace('-', '_') + "_" + cases.indexOf(each);
            ClassPath build = each.get("version").equals("unknown") ? ClassPath.UNKNOWN : release.classPath();
            List<Finding> before =
                    findings(bench, each, name, source(bench, name, each.get("members"), each.get("faulty")), build);
            String help = before.stream()
                    .filter(found -> found.ruleId().equals(each.get("rule")))
                    .map(Finding::help)
                    .findFirst()
                    .orElse("no finding, but "
                            + before.stream().map(Finding::ruleId).toList());
            Matcher said = Pattern.compile(each.get("says")).matcher(help);
            if (!said.find()) {
                softly.fail("%s: \"%s\" does not say \"%s\"", name, help, each.get("says"));
                continue;
            }
            String followed = source(bench, name, each.mended().get("members"), each.get("followed"));
            for (int group = 1; group <= said.groupCount(); group++) {
                followed = followed.replace("$" + group, said.group(group));
            }
            List<String> others = before.stream()
                    .map(Finding::ruleId)
                    .filter(rule -> !rule.equals(each.get("rule")))
                    .toList();
            softly.assertThat(findings(bench, each.mended(), name, followed, build))
                    .as(name)
                    .filteredOn(found -> !others.contains(found.ruleId()))
                    .map(found -> found.ruleId() + ": " + found.message())
                    .isEmpty();
            (each.isOnCluster() ? onCluster : alone).put(name + ".java", followed);
        }
        run(bench, alone, false, folder, softly);
        if (!onCluster.isEmpty()) {
            run(bench, onCluster, true, folder, softly);
        }
        System.out.printf("%s: %d cases%n", release, cases.size());
        softly.assertAll();
    }

    private static String source(Workbench bench, String name, String members, String body) {
        return bench.grammar
                .plain(bench.grammar
                        .plain("%class@BODY%")
                        .replace("BODY", body + " return null;")
                        .replace("MEMBERS", members))
                .replace("NAME", name);
    }

    private static List<Finding> findings(Workbench bench, Case each, String name, String source, ClassPath build)
            throws IOException {
        Map<String, String> files = new HashMap<>(Map.of(name + ".java", source));
        if (!each.get("properties").isEmpty()) {
            files.put("application.properties", each.get("properties").replace(' ', '\n'));
        }
        if (!each.get("redis.conf").isEmpty()) {
            files.put("redis.conf", each.get("redis.conf").replace("; ", "\n"));
        }
        Project project = bench.project(files, build);
        return Workbench.strict(project, each.get("settings")).check(project).findings();
    }

    private static void run(
            Workbench bench, Map<String, String> files, boolean cluster, Path folder, SoftAssertions softly)
            throws Exception {
        Map<String, String> errors = bench.errors(files, Map.of());
        softly.assertThat(errors).isEmpty();
        files.keySet().removeAll(errors.keySet());
        ClassLoader loader = bench.load(files, Map.of());
        try (RedisServer server = cluster ? RedisServer.startCluster(folder) : RedisServer.start(folder);
                AutoCloseable clients = bench.connect(cluster ? "connectCluster" : "connect", server.port())) {
            for (String file : files.keySet()) {
                server.flush();
                if (Workbench.run(loader, file, clients, "7", 30) instanceof Throwable thrown) {
                    softly.fail(file + " throws " + thrown, thrown);
                }
            }
        }
    }
}
