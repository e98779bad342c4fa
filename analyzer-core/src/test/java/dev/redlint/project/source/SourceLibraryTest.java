package dev.redlint.project.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.redlint.Scene;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceLibraryTest {
    @TempDir
    Path folder;

    private Path jar(String entry) throws IOException {
        Path jar = folder.resolve("kit-sources.jar");
        try (FileSystem archive = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            new Scene(archive.getPath("/")).write(entry, "class Cache {}");
        }
        return jar;
    }

    @Test
    void addsTheSourcesOfAJar() throws IOException {
        try (SourceLibrary library = SourceLibrary.open(jar("kit/Cache.java"))) {
            assertThat(library.addTo(Project.of(folder, List.of())).sources())
                    .extracting(SourceFile::name, SourceFile::library, SourceFile::text)
                    .containsExactly(tuple("kit-sources.jar!/kit/Cache.java", true, "class Cache {}"));
        }
    }

    @Test
    void refusesAJarOfClasses() throws IOException {
        Path jar = jar("kit/Cache.class");

        assertThatThrownBy(() -> SourceLibrary.open(jar)).hasMessageContaining("give its -sources.jar");
    }

    @Test
    void refusesAFileThatIsNoJar() {
        Path file = new Scene(folder).write("kit.jar", "text").path();

        assertThatThrownBy(() -> SourceLibrary.open(file)).hasMessageContaining("neither a folder nor a readable jar");
    }
}
