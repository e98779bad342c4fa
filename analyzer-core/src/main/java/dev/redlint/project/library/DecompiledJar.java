package dev.redlint.project.library;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Sources for some classes of a jar. Each is decompiled once, and kept in the user's cache folder under the jar's hash.
 *
 * @param failed the classes of which a method, or all, could not be decompiled
 */
record DecompiledJar(List<SourceFile> sources, List<String> failed) {

    /** Takes the class files by the name of their top-level class. */
    static DecompiledJar of(Archive jar, Map<String, List<Path>> classes) throws IOException {
        Path folder = cacheFolder()
                .resolve(Vineflower.EDITION)
                .resolve(BuildFile.folderName(jar.path()) + "-" + hash(jar.path()));
        Map<String, String> texts = new HashMap<>();
        Map<String, Path> missing = new TreeMap<>();
        for (Map.Entry<String, List<Path>> type : classes.entrySet()) {
            Path kept = folder.resolve(type.getKey() + ".java");
            if (Files.isReadable(kept)) {
                texts.put(type.getKey(), Files.readString(kept));
            } else {
                type.getValue().forEach(file -> missing.put(jar.nameOf(file), file));
            }
        }
        Map<String, String> fresh = missing.isEmpty() ? Map.of() : Vineflower.decompile(missing, jar.path());

        DecompiledJar result = new DecompiledJar(new ArrayList<>(), new ArrayList<>());
        for (String type : classes.keySet()) {
            Path kept = folder.resolve(type + ".java");
            String text = texts.getOrDefault(type, fresh.get(type));
            if (text == null || text.contains(Vineflower.FAILURE)) {
                result.failed.add(type);
            }
            if (text != null) {
                result.sources.add(jar.decompiled(type, kept, text));
                if (!texts.containsKey(type)) {
                    keep(kept, text);
                }
            }
        }
        return result;
    }

    /** Another run may be reading the file, so it appears whole or not at all. */
    private static void keep(Path file, String text) {
        try {
            Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Path draft = Files.writeString(Files.createTempFile(folder, null, null), text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // With a cache that cannot be written, as in some containers, the next run decompiles again.
        }
    }

    private static Path cacheFolder() {
        String chosen = System.getProperty("redlint.cache");
        if (chosen != null) {
            return Path.of(chosen).toAbsolutePath();
        }
        String caches = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return (caches.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(caches))
                .resolve("redlint");
    }

    private static String hash(Path jar) throws IOException {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(jar)), 0, 12);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
