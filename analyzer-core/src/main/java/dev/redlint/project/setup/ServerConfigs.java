package dev.redlint.project.setup;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The project's files that configure a Redis server or a sentinel. */
public final class ServerConfigs {
    private static final Pattern NAME = Pattern.compile(
            "(?i)(?:^|/)[^/]*(?:redis|valkey|sentinel)[^/]*(?:/(?:conf|config|etc)[^/]*)?(?:/[^/]*)?\\.conf$");
    /** Supervisor, nginx and others also name a file after the service that it is about. */
    private static final Pattern DIRECTIVE = Pattern.compile(
            "(?im)^[ \\t]*(?:port|bind|dir|save|timeout|daemonize|requirepass|protected-mode|append\\w+|maxmemory[\\w-]*|cluster-enabled|replicaof|slaveof|sentinel)[ \\t]+[^\\s=:][^\\r\\n]*(?<![;{])$");

    private final List<ServerConfigFile> files = new ArrayList<>();

    public ServerConfigs(List<SourceFile> resources, List<Problem> problems) {
        for (SourceFile file : resources) {
            try {
                boolean named = !file.library()
                        && ConfigText.fileName(file).endsWith(".conf")
                        && NAME.matcher(file.name()).find();
                String text = named ? ConfigText.of(file) : "";
                if (DIRECTIVE.matcher(text).find()) {
                    files.add(new ServerConfigFile(Directives.read(file, text)));
                }
            } catch (MalformedFileException e) {
                problems.add(new Problem(file, e.line(), String.valueOf(e.getMessage())));
            }
        }
    }

    public List<ServerConfigFile> files() {
        return files;
    }

    /** Whether some server is set to treat DEL as UNLINK. */
    public boolean freeLazily() {
        return files.stream().anyMatch(file -> file.says("lazyfree-lazy-user-del", "yes"));
    }
}
