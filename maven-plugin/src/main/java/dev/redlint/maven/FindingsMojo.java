package dev.redlint.maven;

import static java.util.stream.Collectors.toSet;

import dev.redlint.Redlint;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that acts on the findings that the user has chosen: by module, and by revision. */
abstract class FindingsMojo extends RedlintMojo {

    /** A git revision. Only what is new since the branch left it counts. */
    @Parameter(property = "redlint.changedSince")
    private @Nullable String changedSince;

    /** Empty where every finding counts. */
    final String revision() {
        return Objects.requireNonNullElse(changedSince, "").strip();
    }

    final Result check(Redlint redlint, Project project) {
        Result all = redlint.check(project);
        return revision().isEmpty() ? all : redlint.since(all, revision());
    }

    final Result inSelectedModules(Result result) {
        Set<Path> modules =
                session.getProjects().stream().map(Reactor::directory).collect(toSet());
        Predicate<SourceFile> selected =
                file -> file.library() || modules.contains(file.module().directory());
        return result.project().files().allMatch(selected) ? result : result.within(selected);
    }
}
