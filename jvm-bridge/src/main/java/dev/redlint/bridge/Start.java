package dev.redlint.bridge;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The main class of {@code redlint.jar}. On a Java that is too old for the command line, it starts a newer one. */
public final class Start {
    private static final String MAIN = "dev.redlint.cli.Main";
    private static final int FAILED = 2;

    private Start() {}

    public static void main(String[] words) throws ReflectiveOperationException, InterruptedException {
        String version = System.getProperty("java.specification.version");
        if (!version.startsWith("1.") && Integer.parseInt(version) >= Jdks.OLDEST) {
            Class.forName(MAIN).getMethod("main", String[].class).invoke(null, (Object) words);
        } else {
            System.exit(onNewerJava(words));
        }
    }

    private static int onNewerJava(String[] words) throws InterruptedException {
        try {
            List<String> command = new ArrayList<>();
            command.add(Jdks.onThisMachine().java("", Collections::emptyList).getPath());
            command.add("-XX:+IgnoreUnrecognizedVMOptions");
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(Arrays.asList("-cp", System.getProperty("java.class.path"), MAIN));
            command.addAll(Arrays.asList(words));
            Process newer = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(newer::destroy));
            return newer.waitFor();
        } catch (BridgeException | IOException e) {
            System.err.println("error: " + e.getMessage());
            return FAILED;
        }
    }
}
