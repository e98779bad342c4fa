package dev.redlint.conformance.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Analyzes, compiles and runs small classes against one release of a client. */
final class Workbench {
    final Grammar grammar;
    private final Release release;
    private final Path folder;
    private final ClassLoader jars;

    Workbench(Release release, Path folder) throws IOException {
        this.release = release;
        this.folder = folder;
        this.grammar = new Grammar(release);
        List<URL> urls = new ArrayList<>();
        for (File jar : release.jars()) {
            urls.add(jar.toURI().toURL());
        }
        // It stays open, as the clients' threads go on loading classes while they end.
        this.jars = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    /** A project of these files, by name, whose build gives this class path. */
    Project project(Map<String, String> files, ClassPath classPath) throws IOException {
        Path root = Files.createTempDirectory(folder, "project");
        SourceModule module = new SourceModule("shop", root, Set.of(), classPath);
        List<SourceFile> all = new ArrayList<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = Files.writeString(root.resolve(file.getKey()), file.getValue());
            all.add(new SourceFile(path, file.getKey(), module, UTF_8));
        }
        return Project.of(root, all);
    }

    static Redlint strict(Project project, String moreSettings) throws IOException {
        Files.writeString(project.root().resolve("redlint.yml"), "preset: strict\n" + moreSettings);
        return new Redlint(Redlint.config(project.root()));
    }

    /** The first error of each file that does not compile, in the company of those others that it does not replace. */
    Map<String, String> errors(Map<String, String> files, Map<String, String> others) throws IOException {
        return compile(files, others, Files.createTempDirectory(folder, "classes"));
    }

    ClassLoader load(Map<String, String> files, Map<String, String> others) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        assertThat(compile(files, others, classes)).isEmpty();
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, jars);
    }

    private Map<String, String> compile(Map<String, String> files, Map<String, String> others, Path classes)
            throws IOException {
        for (Map.Entry<String, String> file : others.entrySet()) {
            Files.writeString(classes.resolve(file.getKey()), file.getValue());
        }
        List<Path> paths = new ArrayList<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            paths.add(Files.writeString(classes.resolve(file.getKey()), file.getValue()));
        }
        String classPath = release.jars().stream().map(File::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of(
                "-proc:none",
                "-nowarn",
                "-Xmaxerrs",
                "9999",
                "-cp",
                classPath,
                "-sourcepath",
                classes.toString(),
                "-d",
                classes.toString());
        if (paths.isEmpty()) {
            return Map.of();
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            compiler.getTask(null, manager, diagnostics, options, null, manager.getJavaFileObjectsFromPaths(paths))
                    .call();
        }
        Map<String, String> errors = new TreeMap<>();
        for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                errors.putIfAbsent(
                        Path.of(each.getSource().getName()).getFileName().toString(), each.toString());
            }
        }
        return errors;
    }

    /** The clients of the release, connected to a server. {@code how} names the statements that connect them. */
    AutoCloseable connect(String how, int port) throws Exception {
        ClassLoader loader = load(Map.of("Clients.java", grammar.plain("%clients@" + how + "%")), Map.of());
        return within(loader, () -> (AutoCloseable)
                loader.loadClass("Clients").getConstructor(int.class).newInstance(port));
    }

    /** Clients look for classes in the thread's loader. */
    private static <T> T within(ClassLoader loader, Callable<T> work) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.call();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** What the {@code run} method of a file's class returns, or the exception that it throws. */
    static Object run(ClassLoader loader, String file, Object clients, String value, int number) throws Exception {
        ((Runnable) clients).run();
        Class<?> type = loader.loadClass(file.replace(".java", ""));
        Object instance = type.getConstructor().newInstance();
        for (Field field : clients.getClass().getFields()) {
            type.getField(field.getName()).set(instance, field.get(clients));
        }
        try {
            Method run = type.getMethod("run", String.class, String.class, int.class);
            return String.valueOf(within(loader, () -> run.invoke(instance, "1", value, number)));
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof LinkageError) {
                throw e;
            }
            return e.getCause();
        }
    }
}
