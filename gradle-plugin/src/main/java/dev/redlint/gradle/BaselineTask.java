package dev.redlint.gradle;

import dev.redlint.bridge.Job;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** The task {@code redlintBaseline}. */
@UntrackedTask(because = "It is run by hand")
public abstract class BaselineTask extends RedlintTask {

    public BaselineTask() {
        super("Accepts today's findings, so that only new ones are reported.");
    }

    @Internal
    @Option(option = "prune", description = "Only drop the stale entries; accept nothing new.")
    public abstract Property<Boolean> getPrune();

    @Override
    Job job() {
        return job(getPrune().getOrElse(false) ? Job.Goal.PRUNE : Job.Goal.BASELINE);
    }
}
