package dev.redlint.conformance;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs a check with some clients' jars replaced by those of another release. */
public final class Releases {
    public static final String CURRENT = "current";

    private Releases() {}

    /** The class path of this JVM, with the jars of the release in place of those with the same names. */
    public static List<File> jars(String release) {
        List<File> jars = new ArrayList<>();
        if (!release.equals(CURRENT)) {
            jars.addAll(List.of(Path.of("target", "releases", release).toFile().listFiles()));
        }
        List<String> replaced = jars.stream().map(Releases::artifact).toList();
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .filter(jar -> !replaced.contains(artifact(jar)))
                .forEach(jars::add);
        return jars;
    }

    /** Calls {@code check.run(arguments)}. Only types of the JDK can pass between the class loaders. */
    static List<String> run(String release, Class<?> check, String... arguments) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (File jar : jars(release)) {
            urls.add(jar.toURI().toURL());
        }
        // It stays open, as the clients' threads go on loading classes while they end.
        ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            var run = loader.loadClass(check.getName()).getDeclaredMethod("run", String[].class);
            run.setAccessible(true);
            return List.of((String[]) run.invoke(null, (Object) arguments));
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static String artifact(File jar) {
        return jar.getName().replaceFirst("-\\d.*", "");
    }
}
