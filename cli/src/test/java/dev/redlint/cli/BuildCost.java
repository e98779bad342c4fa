package dev.redlint.cli;

import dev.redlint.Redlint;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/** Prints the CPU time that a fresh JVM takes to find a file's project's libraries, and then its client's version. */
final class BuildCost {
    private BuildCost() {}

    public static void main(String[] arguments) {
        Path path = ProjectRoot.real(Path.of(arguments[0]));
        Path root = ProjectRoot.of(path);
        Redlint redlint = new Redlint(Redlint.config(root));
        Project project = redlint.discovery(root).project();
        SourceFile file = project.files()
                .filter(each -> each.path().startsWith(path))
                .findFirst()
                .orElseThrow();

        long start = millis();
        try (Libraries libraries = redlint.libraries(project, List.of())) {
            long found = millis();
            file.module().classPath().version("org.springframework.data:spring-data-redis");
            System.out.printf(
                    "libraries: %d ms, %d files read; version: %d ms%n",
                    found - start,
                    libraries.project().sources().size() - project.sources().size(),
                    millis() - found);
        }
    }

    private static long millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
