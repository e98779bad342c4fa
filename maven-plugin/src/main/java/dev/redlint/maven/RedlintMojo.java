package dev.redlint.maven;

import static java.util.stream.Collectors.toList;

import dev.redlint.bridge.BridgeException;
import dev.redlint.bridge.EngineProcess;
import dev.redlint.bridge.Jdks;
import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import dev.redlint.bridge.Report;
import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Component;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What the goals share: a job for the engine, the JDK that runs it, and errors with no stack trace. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class RedlintMojo extends AbstractMojo {

    /** Whether to do nothing. */
    @Parameter(property = "redlint.skip", defaultValue = "false")
    private boolean skip;

    /** Whether to fetch the dependencies that use a Redis client, and follow calls into them. */
    @Parameter(property = "redlint.readLibraries", defaultValue = "true")
    private boolean readLibraries;

    /** Groups whose libraries are read even if their Redis client is optional or provided, as the project's own are. */
    @Parameter(property = "redlint.companyGroups")
    private List<String> companyGroups = Collections.emptyList();

    /** The JDK that runs the engine, of version 17 or later. By default one is found. */
    @Parameter(property = "redlint.javaHome")
    private @Nullable File javaHome;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Component
    private ProjectBuilder builder;

    @Component
    private RepositorySystem repositories;

    @Component
    private ToolchainManager toolchains;

    abstract void run() throws MojoExecutionException, MojoFailureException;

    void skipped() throws MojoExecutionException, MojoFailureException {
        getLog().info("redlint is skipped.");
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            if (skip) {
                skipped();
            } else {
                run();
            }
        } catch (BridgeException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    /** A job that writes to a folder of the module in which Maven was started; by default to its build folder. */
    final Job job(Job.Goal goal, @Nullable String outputDirectory) {
        MavenProject top = session.getAllProjects().stream()
                .filter(MavenProject::isExecutionRoot)
                .findFirst()
                .orElse(session.getTopLevelProject());
        String output =
                outputDirectory != null ? outputDirectory : top.getBuild().getDirectory();
        Job job = new Job(Job.Tool.MAVEN, goal, Reactor.start(session).toString(), Reactor.resolve(top, output));
        session.getProjects()
                .forEach(module -> job.selected.add(module.getBasedir().getPath()));
        job.readLibraries = readLibraries;
        job.companyGroups.addAll(companyGroups);
        job.properties.put("maven.repo.local", localRepository().getPath());
        return job;
    }

    /** Takes down the build as it is now, and gives the work, which any thread may do. */
    final Supplier<Outcome> prepare(Job job) {
        File java = Jdks.onThisMachine().java(Objects.toString(javaHome, ""), this::toolchainHomes);
        getLog().debug("The engine runs on " + java);
        MavenHost host = new MavenHost(new Reactor(session, builder), repositories, session);
        return () -> EngineProcess.run(job, host, java, new File(localRepository(), ".cache/redlint"));
    }

    final void runAlone(Job job) throws MojoExecutionException, MojoFailureException {
        Report report = prepare(job).get().whole;
        print(report);
        obey(report);
    }

    final void print(Report report) {
        // Keeps the findings of modules that are built in parallel apart.
        synchronized (RedlintMojo.class) {
            report.print(getLog()::info, getLog()::warn, getLog()::error);
        }
    }

    static void obey(Report report) throws MojoExecutionException, MojoFailureException {
        if (!report.error.isEmpty()) {
            throw new MojoExecutionException(report.error);
        }
        if (!report.failure.isEmpty()) {
            throw new MojoFailureException(report.failure);
        }
    }

    private File localRepository() {
        return session.getRepositorySession().getLocalRepository().getBasedir().getAbsoluteFile();
    }

    private List<File> toolchainHomes() {
        return toolchains.getToolchains(session, "jdk", null).stream()
                .map(toolchain -> toolchain.findTool("java"))
                .filter(Objects::nonNull)
                .map(java -> new File(java).getParentFile().getParentFile())
                .collect(toList());
    }
}
