package dev.redlint.gradle;

import dev.redlint.bridge.Job;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.OutputFile;
import org.gradle.work.DisableCachingByDefault;

/** The task {@code redlintCheck}. */
@DisableCachingByDefault(because = "The engine, and not Gradle, finds the files to read")
public abstract class CheckTask extends RedlintTask {

    public CheckTask() {
        super("Reports Redis misuse in all projects of the build.");
        getOutputs().upToDateWhen(task -> isUnchanged((CheckTask) task));
    }

    @Input
    public abstract Property<String> getFailOn();

    @Input
    @Optional
    public abstract Property<String> getChangedSince();

    @Input
    public abstract ListProperty<String> getFormats();

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getOutputDirectory();

    @OutputFile
    public abstract RegularFileProperty getReceipt();

    @Override
    void follow(RedlintExtension settings) {
        super.follow(settings);
        getFailOn().convention(settings.getFailOn());
        getChangedSince().convention(settings.getChangedSince());
        getFormats().convention(settings.getFormats());
        getReceipt().convention(getProject().getLayout().getBuildDirectory().file("tmp/redlint/receipt"));
    }

    @Override
    Job job() {
        Job job = job(Job.Goal.CHECK);
        job.failOn = getFailOn().get();
        job.changedSince = getChangedSince().getOrElse("");
        job.formats.addAll(getFormats().get());
        return job;
    }

    @Override
    void prepare(EngineWork.Parameters work) {
        super.prepare(work);
        work.getReceipt().set(getReceipt());
    }

    /** A revision can move with no change to a file, and annotations count only in the run that prints them. */
    private static boolean isUnchanged(CheckTask task) {
        return !task.getChangedSince().isPresent()
                && task.getFormats().get().stream().noneMatch("github"::equalsIgnoreCase)
                && new Receipt(task.getReceipt().get().getAsFile()).holds();
    }
}
