package dev.redlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import redis.clients.jedis.Connection;
import redis.clients.jedis.Protocol;

/** A server of the test's own, on loopback. */
record RedisProcess(Process process, int port, Path folder, Connection connection) {
    static final String HOST = "127.0.0.1";
    static final String NEWEST = System.getenv().getOrDefault("REDIS_SERVER", "redis-server");

    /** Starts servers, and ends them after each test. */
    static final class Starter implements AfterEachCallback {
        private final List<RedisProcess> started = new ArrayList<>();

        RedisProcess start(String program, Path parent, String config, String... arguments) throws Exception {
            int port = freePort();
            Path folder = Files.createDirectory(parent.resolve("server-" + port));
            Files.writeString(folder.resolve("server.cnf"), "bind " + HOST + "\nport " + port + "\n" + config + "\n");
            Path log = folder.resolve("log");
            Process process = new ProcessBuilder(Stream.concat(Stream.of(program, "./server.cnf"), Stream.of(arguments))
                            .toList())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            RedisProcess server = new RedisProcess(process, port, folder, new Connection(HOST, port));
            started.add(server);
            await(() -> !process.isAlive() || Files.readString(log).matches("(?s).*(Ready to accept|Sentinel ID).*"));
            assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
            server.connection.setSoTimeout(60_000);
            return server;
        }

        @Override
        public void afterEach(ExtensionContext context) {
            started.forEach(RedisProcess::kill);
            started.clear();
        }
    }

    /** The newest server, and those that {@code OTHER_REDIS_SERVERS} lists. */
    static Stream<String> programs() {
        return Stream.concat(
                        Stream.of(NEWEST),
                        Pattern.compile(":").splitAsStream(System.getenv().getOrDefault("OTHER_REDIS_SERVERS", "")))
                .filter(program -> !program.isEmpty());
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries while waiting").isLessThan(3000);
            Thread.sleep(20);
        }
    }

    String address() {
        return "redis://" + HOST + ":" + port;
    }

    /** Sends a command whose words have no spaces, and then any that do. */
    Object send(String command, String... more) {
        List<String> words = Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                .toList();
        connection.sendCommand(
                () -> words.get(0).getBytes(UTF_8), words.stream().skip(1).toArray(String[]::new));
        return connection.getOne();
    }

    String text(String command) {
        return new String((byte[]) send(command), UTF_8);
    }

    /** Runs Lua in which {@code r} is {@code redis.call}. */
    Object lua(String script) {
        connection.sendCommand(Protocol.Command.EVAL, "local r = redis.call " + script, "0");
        return connection.getOne();
    }

    Path save() {
        send("SAVE");
        return folder.resolve("dump.rdb");
    }

    /** How often each command has run, by the server's own statistics. */
    Map<String, Long> calls() {
        Map<String, Long> calls = new TreeMap<>();
        Pattern.compile("cmdstat_(\\S+):calls=([1-9]\\d*)")
                .matcher(text("INFO commandstats"))
                .results()
                .forEach(line -> calls.put(line.group(1), Long.valueOf(line.group(2))));
        return calls;
    }

    void kill() {
        process.destroyForcibly().onExit().join();
        connection.close();
    }
}
