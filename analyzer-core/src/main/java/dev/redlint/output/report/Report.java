package dev.redlint.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.config.Config;
import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One output format. Lines end in a line feed on every system. */
public interface Report {
    String render(Result result);

    /** Writes the report as UTF-8, and makes the file's folder if needed. A source file is never overwritten. */
    default void write(Result result, Path file) {
        if (isInput(result.project(), file)) {
            throw new BadInputException("will not write a report over " + file + ", which redlint reads");
        }
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, render(result).getBytes(UTF_8));
        } catch (IOException e) {
            throw new BadInputException("write " + file, e);
        }
    }

    private static boolean isInput(Project project, Path file) {
        Path real = Files.isRegularFile(file) ? ProjectRoot.real(file) : file;
        String name = String.valueOf(real.getFileName());
        return Discovery.isJava(name)
                || List.of(Config.FILE_NAME, BaselineFile.NAME, "pom.xml").contains(name)
                || project.resources().stream()
                        .anyMatch(resource -> resource.path().equals(real) && !isEarlierReport(resource.text()));
    }

    /** A Checkstyle report in the project is found as a resource, like any other XML file. */
    private static boolean isEarlierReport(String text) {
        return text.isEmpty() || text.contains("<checkstyle ");
    }
}
