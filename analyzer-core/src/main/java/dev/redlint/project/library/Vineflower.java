package dev.redlint.project.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jetbrains.java.decompiler.api.Decompiler;
import org.jetbrains.java.decompiler.main.decompiler.DirectoryResultSaver;
import org.jetbrains.java.decompiler.main.extern.IContextSource;
import org.jetbrains.java.decompiler.main.extern.IFernflowerLogger;
import org.jetbrains.java.decompiler.main.extern.IFernflowerPreferences;
import org.jetbrains.java.decompiler.main.extern.IResultSaver;
import org.jspecify.annotations.Nullable;

/** The only class that names the decompiler, which so loads only when a class is not in the cache. */
final class Vineflower implements IContextSource, IContextSource.IOutputSink {
    /** Part of the cache's path. Change it with the decompiler's version or options. */
    static final String EDITION = "vineflower-1";

    /** What stands in the body of a method that it gave up on. */
    static final String FAILURE = "$VF: Couldn't be decompiled";

    private final Map<String, Path> classFiles;
    private final Map<String, String> sources = new ConcurrentHashMap<>();

    private Vineflower(Map<String, Path> classFiles) {
        this.classFiles = classFiles;
    }

    /**
     * The sources by the name of their class.
     *
     * @param classFiles by their names in the jar, nested classes included
     */
    static Map<String, String> decompile(Map<String, Path> classFiles, Path jar) {
        Vineflower job = new Vineflower(classFiles);
        Decompiler.builder()
                .inputs(job)
                .libraries(jar.toFile())
                // It insists on one, though everything goes to this class's own sink.
                .output(new DirectoryResultSaver(jar.toFile()))
                .logger(IFernflowerLogger.NO_OP)
                // Without the JDK's signatures, String.format would get an array.
                .option(IFernflowerPreferences.INCLUDE_JAVA_RUNTIME, "1")
                .option(IFernflowerPreferences.INDENT_STRING, "    ")
                .option(IFernflowerPreferences.DUMP_BYTECODE_ON_ERROR, "0")
                .build()
                .decompile();
        return job.sources;
    }

    @Override
    public String getName() {
        return "library";
    }

    @Override
    public Entries getEntries() {
        List<Entry> classes = classFiles.keySet().stream()
                .map(name -> Entry.atBase(name.substring(0, name.length() - CLASS_SUFFIX.length())))
                .toList();
        return new Entries(classes, List.of(), List.of());
    }

    @Override
    public @Nullable InputStream getInputStream(String name) throws IOException {
        Path file = classFiles.get(name);
        return file == null ? null : Files.newInputStream(file);
    }

    @Override
    public IOutputSink createOutputSink(IResultSaver unused) {
        return this;
    }

    @Override
    public void acceptClass(String type, String fileName, @Nullable String source, int @Nullable [] lines) {
        if (source != null) {
            sources.put(type, source);
        }
    }

    @Override
    public void begin() {}

    @Override
    public void acceptDirectory(String name) {}

    @Override
    public void acceptOther(String name) {}

    @Override
    public void close() {}
}
