package dev.redlint.conformance;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;

/** A redis-server of the test's own, on loopback. */
public record RedisServer(Process process, int port) implements AutoCloseable {
    public static final String HOST = "127.0.0.1";
    static final String OBSERVER = "observer";

    /** Clients are called with made-up arguments, so the server refuses what would stop it or make it dial out. */
    private static final String CONFIG = """
            bind %s
            port %d
            save ""
            enable-debug-command local
            user default on nopass ~* &* +@all -@admin -migrate
            user %s on nopass ~* &* +@all
            """;

    public static RedisServer start(Path directory) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Process process = new ProcessBuilder(System.getenv().getOrDefault("REDIS_SERVER", "redis-server"), "-")
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        try (var config = process.outputWriter()) {
            config.write(CONFIG.formatted(HOST, port, OBSERVER));
        }
        BufferedReader output = process.inputReader();
        StringBuilder log = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.contains("Ready to accept connections")) {
                return new RedisServer(process, port);
            }
            log.append(line).append('\n');
        }
        throw new IOException("redis-server did not start:\n" + log);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
