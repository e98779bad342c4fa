package dev.redlint.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/**
 * Runs a job in a JVM of its own. The job goes to its standard input. Its standard output brings {@link Question}s, which
 * the host answers, and then the {@link Outcome}.
 */
public final class EngineProcess {
    /** The script {@code redlint} gives the reasons for these. */
    private static final String FLAGS = "-XX:+IgnoreUnrecognizedVMOptions -XX:-DontCompileHugeMethods -XX:+UseSerialGC"
            + " -Xms256m -XX:NewRatio=1 -XX:-UsePerfData -XX:+UseTransparentHugePages -XX:TieredStopAtLevel=1"
            + " -XX:Tier3BackEdgeThreshold=5000 -XX:MaxTenuringThreshold=0 -Xlog:disable -XX:+DisplayVMOutputToStderr";

    /** These are meant for the build's JVM. They may choose another collector, or print among the messages. */
    private static final List<String> OTHERS_OPTIONS =
            Arrays.asList("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    private EngineProcess() {}

    /**
     * Gives the outcome, or throws a {@link BridgeException}.
     *
     * @param host its class comes from the plugin's jar, which carries the engine
     * @param cache a folder that outlives the build
     */
    public static Outcome run(Job job, Host host, File java, File cache) {
        try {
            EngineCache engine = new EngineCache(host.getClass(), cache, java);
            Process process = start(java, engine, job);
            boolean done = false;
            try {
                Outcome outcome = converse(process, job, host);
                done = outcome.whole.error.isEmpty();
                return outcome;
            } finally {
                if (!done) {
                    process.destroyForcibly();
                    engine.giveUp();
                }
            }
        } catch (IOException e) {
            throw new BridgeException("cannot start redlint's engine with " + java + " in " + cache + ": " + e);
        }
    }

    private static Process start(File java, EngineCache engine, Job job) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(java.getPath());
        String options = FLAGS + " " + System.getenv().getOrDefault("REDLINT_OPTS", "");
        command.addAll(Arrays.asList(options.trim().split("\\s+")));
        command.addAll(engine.flags(job));
        command.addAll(Arrays.asList("-jar", engine.jar.getPath()));
        ProcessBuilder builder = new ProcessBuilder(command).directory(engine.jar.getParentFile());
        OTHERS_OPTIONS.forEach(builder.environment()::remove);
        return builder.start();
    }

    private static Outcome converse(Process process, Job job, Host host) {
        CompletableFuture<String> complaint = CompletableFuture.supplyAsync(
                () -> new BufferedReader(new InputStreamReader(process.getErrorStream(), UTF_8))
                        .lines()
                        .collect(Collectors.joining("\n")),
                EngineProcess::inBackground);
        try (ObjectOutputStream out = new ObjectOutputStream(process.getOutputStream())) {
            out.writeObject(job);
            out.flush();
            ObjectInputStream in = new ObjectInputStream(process.getInputStream());
            for (Object message = in.readObject(); ; message = in.readObject()) {
                if (message instanceof Outcome) {
                    return (Outcome) message;
                }
                out.writeObject(((Question) message).answer(host));
                out.flush();
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new BridgeException("redlint's engine ended with no result (" + e + ")\n" + soon(complaint));
        }
    }

    /** An engine that still runs, because something else wrote among its messages, has no last words. */
    private static String soon(CompletableFuture<String> complaint) {
        try {
            return complaint.get(5, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    /** Starts a thread that does not keep the build's JVM alive. */
    public static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "redlint");
        thread.setDaemon(true);
        thread.start();
    }
}
