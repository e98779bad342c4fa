package dev.redlint.conformance;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import redis.clients.jedis.Jedis;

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
        return start(directory, "");
    }

    /** A cluster of one node. Clients treat it as they do any cluster. */
    public static RedisServer startCluster(Path directory) throws IOException, InterruptedException {
        RedisServer server = start(
                directory, "cluster-enabled yes\ncluster-announce-ip " + HOST + "\ncluster-port " + freePort() + "\n");
        try (Jedis admin = server.observer()) {
            admin.clusterAddSlotsRange(0, 16_383);
            while (!admin.clusterInfo().contains("cluster_state:ok")) {
                Thread.sleep(50);
            }
        }
        return server;
    }

    /** A connection that may send any command. */
    public Jedis observer() {
        Jedis observer = new Jedis(HOST, port);
        observer.auth(OBSERVER, "any");
        return observer;
    }

    public void flush() {
        try (Jedis admin = observer()) {
            admin.flushAll();
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    private static RedisServer start(Path directory, String moreConfig) throws IOException {
        int port = freePort();
        Process process = new ProcessBuilder(System.getenv().getOrDefault("REDIS_SERVER", "redis-server"), "-")
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        try (var config = process.outputWriter()) {
            config.write(CONFIG.formatted(HOST, port, OBSERVER) + moreConfig);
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
