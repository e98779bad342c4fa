package dev.redlint.engine;

import dev.redlint.finding.Gap;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Location;
import dev.redlint.summary.effect.Words;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Names the Redis wrappers that a project uses and whose code is out of sight. */
final class BlindSpots {
    private static final Set<String> WRAPPER_WORDS = Set.of(
            "util",
            "utils",
            "client",
            "service",
            "template",
            "helper",
            "cache",
            "manager",
            "operator",
            "dao",
            "lock",
            "store",
            "kit",
            "tool",
            "proxy",
            "wrapper",
            "operations",
            "ops",
            "delegate",
            "facade",
            "provider",
            "repository",
            "accessor",
            "executor",
            "adapter",
            "api");
    private static final List<String> FRAMEWORKS = List.of("org.springframework.", "org.testcontainers.");

    private BlindSpots() {}

    static List<Gap> libraries(Index index, Models models, boolean sawRedis) {
        Map<String, List<Location>> users = new TreeMap<>();
        for (IndexedFile file : index.files()) {
            for (String name :
                    file.source().library() ? List.<String>of() : file.words().redisImports()) {
                users.computeIfAbsent(name, first -> new ArrayList<>()).add(Gap.place(file.source(), 1));
            }
        }
        List<Gap> gaps = new ArrayList<>();
        users.forEach((name, places) -> {
            if (isHiddenWrapper(name, index, models, sawRedis)) {
                String text = name
                        + " seems to reach Redis, but its source is not in sight, so calls through it are not checked."
                        + " Give its sources with --library, publish its sources jar for the Maven goal,"
                        + " or describe it under models in redlint.yml";
                gaps.add(new Gap(Gap.Kind.LIBRARY, 1, text, places));
            }
        });
        return gaps;
    }

    private static boolean isHiddenWrapper(String name, Index index, Models models, boolean sawRedis) {
        String simpleName = name.substring(name.lastIndexOf('.') + 1);
        List<String> words = Words.of(simpleName);
        List<String> known = new ArrayList<>(FRAMEWORKS);
        models.clients().forEach(client -> client.packages().forEach(prefix -> known.add(prefix + ".")));
        return !words.isEmpty()
                && WRAPPER_WORDS.contains(words.get(words.size() - 1))
                && (!sawRedis || simpleName.contains("edis"))
                && index.declaring(simpleName).isEmpty()
                && known.stream().noneMatch(name::startsWith);
    }
}
