package dev.redlint.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a Java that can run the engine. It reads each candidate's {@code release} file, and starts none. */
public final class Jdks {
    static final int OLDEST = 17;
    private static final String VARIABLE = "REDLINT_JAVA_HOME";

    /** The folders that hold one JDK each, or one vendor's. */
    private static final String[] SYSTEM_FOLDERS = {
        "usr/lib/jvm", "usr/java", "opt", "opt/homebrew/opt", "usr/local/opt", "Library/Java/JavaVirtualMachines"
    };

    private static final String[] USER_FOLDERS = {
        ".sdkman/candidates/java",
        ".jdks",
        ".gradle/jdks",
        ".asdf/installs/java",
        ".local/share/mise/installs/java",
        "Library/Java/JavaVirtualMachines"
    };
    private static final String[] WINDOWS_VENDORS = {
        "Java", "Eclipse Adoptium", "Microsoft", "Amazon Corretto", "Zulu", "BellSoft"
    };
    private static final String[] HOMES_IN_A_FOLDER = {"", "Contents/Home", "libexec/openjdk.jdk/Contents/Home"};

    private final Map<String, String> environment;
    private final File fileSystemRoot;
    private final File userHome;
    private final File running;

    Jdks(Map<String, String> environment, File fileSystemRoot, File userHome, File running) {
        // Windows spells its variables in any letter case.
        this.environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        this.environment.putAll(environment);
        this.fileSystemRoot = fileSystemRoot;
        this.userHome = userHome;
        this.running = running;
    }

    public static Jdks onThisMachine() {
        return new Jdks(
                System.getenv(),
                new File("/"),
                new File(System.getProperty("user.home")),
                new File(System.getProperty("java.home")));
    }

    /**
     * The {@code java} program of the JDK that the user chose, else of the running one, else of the newest toolchain,
     * else of the newest in the usual places.
     *
     * @param setting the home that the host's own setting names, or nothing
     * @param toolchains the homes that the build tool knows
     */
    public File java(String setting, Supplier<List<File>> toolchains) {
        String chosen = setting.isEmpty() ? environment.getOrDefault(VARIABLE, "") : setting;
        if (!chosen.isEmpty()) {
            if (version(new File(chosen)) < OLDEST) {
                throw new BridgeException((setting.isEmpty() ? VARIABLE : "javaHome") + " is " + chosen
                        + ", which is not the home of a JDK of version " + OLDEST + " or later");
            }
            return program(new File(chosen));
        }
        for (Supplier<List<File>> homes : Arrays.<Supplier<List<File>>>asList(
                () -> Collections.singletonList(running), toolchains, this::usualHomes)) {
            File newest = homes.get().stream()
                    .max(Comparator.comparingInt(Jdks::version))
                    .orElse(running);
            if (version(newest) >= OLDEST) {
                return program(newest);
            }
        }
        throw new BridgeException("redlint needs a JDK of version " + OLDEST + " or later beside the one that builds"
                + " your code, and found none. Install one, such as Temurin 21 or the package openjdk-17-jre-headless."
                + " If it is in an unusual place, set the environment variable " + VARIABLE + " to its folder.");
    }

    private List<File> usualHomes() {
        List<File> homes = new ArrayList<>();
        environment.forEach((name, value) -> {
            if (name.matches("(?i)JAVA\\w*_HOME\\w*|JDK\\w*")) {
                homes.add(new File(value));
            }
        });
        for (String bin : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            if (new File(bin).isAbsolute()) {
                homes.add(new File(bin, ".."));
            }
        }
        addHomes(fileSystemRoot, SYSTEM_FOLDERS, homes);
        addHomes(userHome, USER_FOLDERS, homes);
        if (environment.containsKey("ProgramFiles")) {
            addHomes(new File(environment.get("ProgramFiles")), WINDOWS_VENDORS, homes);
        }
        return homes;
    }

    private static void addHomes(File base, String[] folders, List<File> homes) {
        for (String folder : folders) {
            File[] installed = new File(base, folder).listFiles();
            if (installed != null) {
                Arrays.sort(installed);
                for (File each : installed) {
                    Arrays.stream(HOMES_IN_A_FOLDER).forEach(home -> homes.add(new File(each, home)));
                }
            }
        }
    }

    /** 0 where the folder is no JDK, and 1 for Java 8. */
    private static int version(File home) {
        if (!program(home).canExecute()) {
            return 0;
        }
        try {
            String release = new String(Files.readAllBytes(new File(home, "release").toPath()), ISO_8859_1);
            Matcher version = Pattern.compile("(?m)^JAVA_VERSION=\"(\\d{1,4})").matcher(release);
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    private static File program(File home) {
        return new File(home, File.separatorChar == '/' ? "bin/java" : "bin/java.exe").getAbsoluteFile();
    }
}
