package dev.redlint.gradle;

import dev.redlint.bridge.Job;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** The task {@code redlintFix}. */
@UntrackedTask(because = "It is run by hand")
public abstract class FixTask extends RedlintTask {

    public FixTask() {
        super("Applies the fixes that are certain, then shows what is left.");
    }

    @Internal
    @Option(option = "diff", description = "Change nothing: show the fixes, and write them to a patch file.")
    public abstract Property<Boolean> getDiff();

    @Internal
    public abstract Property<String> getChangedSince();

    @Override
    void follow(RedlintExtension settings) {
        super.follow(settings);
        getChangedSince().convention(settings.getChangedSince());
    }

    @Override
    Job job() {
        Job job = job(getDiff().getOrElse(false) ? Job.Goal.DIFF : Job.Goal.FIX);
        job.changedSince = getChangedSince().getOrElse("");
        return job;
    }
}
