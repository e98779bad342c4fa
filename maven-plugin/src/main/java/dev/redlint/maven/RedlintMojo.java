package dev.redlint.maven;

import dev.redlint.Redlint;
import dev.redlint.config.Config;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Component;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;

/** What the goals share: the whole project as the build describes it, and errors with no stack trace. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class RedlintMojo extends AbstractMojo {

    /** Whether to do nothing. */
    @Parameter(property = "redlint.skip", defaultValue = "false")
    private boolean skip;

    /** Whether to fetch the dependencies that use a Redis client, and follow calls into them. */
    @Parameter(property = "redlint.readLibraries", defaultValue = "true")
    boolean readLibraries;

    /** Groups whose libraries are read even if their Redis client is optional or provided, as the project's own are. */
    @Parameter(property = "redlint.companyGroups")
    List<String> companyGroups = List.of();

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Component
    private ProjectBuilder builder;

    @Component
    private RepositorySystem repositories;

    abstract void run() throws MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("redlint is skipped.");
            return;
        }
        try {
            run();
        } catch (BadInputException e) {
            throw new MojoExecutionException(Terminal.printable(String.valueOf(e.getMessage())), e);
        } catch (UncheckedIOException e) {
            throw new MojoExecutionException("cannot read a file: " + e.getMessage(), e);
        }
    }

    /** Writes a file to the top module's build folder. */
    final void write(String name, String text) {
        Path folder = Reactor.outputDirectory(session, null);
        try {
            getLog().info("Wrote "
                    + Files.writeString(Files.createDirectories(folder).resolve(name), text));
        } catch (IOException e) {
            throw new BadInputException("write " + folder.resolve(name), e);
        }
    }

    /** Gives the project to some work. The files of its libraries can be read only until that returns. */
    final <T> T withProject(BiFunction<Redlint, Project, T> work) {
        Reactor reactor = new Reactor(session, builder);
        Config config = Redlint.config(reactor.root());
        Redlint redlint = new Redlint(config);
        Project project = ModuleLayout.project(
                redlint.discovery(reactor.root()).project(),
                reactor.modules().stream()
                        .map(module -> ModuleLayout.of(module, describe(module, reactor), config))
                        .toList());
        if (!readLibraries) {
            return work.apply(redlint, project);
        }
        List<String> groups =
                companyGroups.stream().map(group -> group.strip() + ":*").toList();
        try (Libraries libraries = redlint.libraries(project, groups)) {
            libraries.project().sources().stream()
                    .filter(SourceFile::library)
                    .map(file -> file.module().name())
                    .distinct()
                    .forEach(name -> getLog().info("Following calls into " + Terminal.printable(name)));
            return work.apply(redlint, libraries.project());
        }
    }

    private SourceModule describe(MavenProject module, Reactor reactor) {
        return reactor.describe(
                module, new ModuleClassPath(module, reactor, repositories, session.getRepositorySession()));
    }
}
