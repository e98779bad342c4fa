package dev.redlint.gradle;

import dev.redlint.bridge.Job;
import java.io.File;
import java.util.Arrays;
import java.util.Collections;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.language.base.plugins.LifecycleBasePlugin;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;

/** What the tasks share: the whole build as its projects describe it, and a job for the engine. */
@DisableCachingByDefault(because = "The engine, and not Gradle, finds the files to read")
public abstract class RedlintTask extends DefaultTask {
    private final File root = getProject().getRootDir();
    private final File gradleHome = getProject().getGradle().getGradleUserHomeDir();

    RedlintTask(String description) {
        setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
        setDescription(description);
    }

    @InputFiles
    @PathSensitive(PathSensitivity.NONE)
    public abstract ConfigurableFileCollection getDescriptions();

    @Input
    public abstract Property<Boolean> getReadLibraries();

    @Input
    public abstract ListProperty<String> getCompanyGroups();

    @Internal
    public abstract DirectoryProperty getOutputDirectory();

    @Internal
    public abstract Property<String> getJavaHome();

    /** The homes of the JDKs that Gradle has been told of. */
    @Internal
    public abstract ListProperty<String> getToolchains();

    @Inject
    @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
    protected abstract WorkerExecutor getWorkers();

    void follow(RedlintExtension settings) {
        Project project = getProject();
        getReadLibraries().convention(settings.getReadLibraries());
        getCompanyGroups().convention(settings.getCompanyGroups());
        getOutputDirectory().convention(settings.getOutputDirectory());
        getJavaHome().convention(settings.getJavaHome());
        String paths = project.getProviders()
                .gradleProperty("org.gradle.java.installations.paths")
                .getOrNull();
        getToolchains().convention(paths == null ? Collections.emptyList() : Arrays.asList(paths.split("\\s*,\\s*")));
    }

    abstract Job job();

    final Job job(Job.Goal goal) {
        Job job = new Job(
                Job.Tool.GRADLE,
                goal,
                root.getPath(),
                getOutputDirectory().get().getAsFile().getPath());
        job.readLibraries = getReadLibraries().get();
        job.companyGroups.addAll(getCompanyGroups().get());
        job.properties.put("gradle.user.home", gradleHome.getPath());
        return job;
    }

    void prepare(EngineWork.Parameters work) {
        work.getJob().set(job());
        work.getDescriptions().from(getDescriptions());
        work.getJavaHome().set(getJavaHome());
        work.getToolchains().set(getToolchains());
        work.getCache().set(new File(gradleHome, "caches/redlint"));
    }

    /** As a worker's item, the engine runs while Gradle goes on with other tasks. */
    @TaskAction
    public void run() {
        getWorkers().noIsolation().submit(EngineWork.class, this::prepare);
    }
}
