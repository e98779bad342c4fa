package dev.redlint.bridge;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;

/** The engine's jar, unpacked from the plugin that carries it, and its class archive for one JDK. */
final class EngineCache {
    private static final String JAR = "redlint-engine.jar";
    private static final long LONGEST_RUN = TimeUnit.MINUTES.toMillis(10);

    final File jar;
    private final File archive;
    private final File claim;
    private boolean claimed;

    EngineCache(Class<?> plugin, File folder, File java) throws IOException {
        jar = unpack(Objects.requireNonNull(plugin.getResource("/" + JAR), JAR), folder.toPath());
        int pair = Objects.hash(java.getCanonicalPath(), java.lastModified(), jar.lastModified());
        archive = new File(jar.getParent(), Integer.toHexString(pair) + ".jsa");
        claim = new File(archive + ".claim");
    }

    private static File unpack(URL resource, Path folder) throws IOException {
        JarURLConnection connection = (JarURLConnection) resource.openConnection();
        connection.setUseCaches(false);
        try (JarFile plugin = connection.getJarFile()) {
            Path jar = folder.resolve(Long.toHexString(connection.getJarEntry().getCrc()))
                    .resolve(JAR);
            if (!Files.exists(jar)) {
                Path draft = Files.createDirectories(jar.getParent()).resolve(UUID.randomUUID() + ".part");
                try (InputStream in = plugin.getInputStream(connection.getJarEntry())) {
                    Files.copy(in, draft);
                    Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
                } catch (IOException e) {
                    Files.deleteIfExists(draft);
                    // On Windows, a build that got there first may be running it.
                    if (!Files.exists(jar)) {
                        throw e;
                    }
                }
            }
            return jar.toFile();
        }
    }

    /**
     * The flags that use the class archive, or that have one check write it. The JVM does that after its last message,
     * so no build waits, and a JVM passes over an archive that is not finished.
     */
    List<String> flags(Job job) throws IOException {
        if (archive.exists()) {
            return Collections.singletonList("-XX:SharedArchiveFile=" + archive);
        }
        if (claim.exists() && System.currentTimeMillis() - claim.lastModified() > LONGEST_RUN) {
            Files.deleteIfExists(claim.toPath());
        }
        claimed = job.goal == Job.Goal.CHECK && jar.getParentFile().canWrite() && claim.createNewFile();
        return claimed ? Arrays.asList("-XX:ArchiveClassesAtExit=" + archive) : Collections.emptyList();
    }

    /** Leaves the archive to a run that gets further. */
    void giveUp() {
        if (claimed) {
            claim.delete();
        }
    }
}
