package dev.redlint.gradle;

import dev.redlint.bridge.Job;
import org.gradle.api.tasks.UntrackedTask;

/** The task {@code redlintKeys}. */
@UntrackedTask(because = "It is run by hand")
public abstract class KeysTask extends RedlintTask {

    public KeysTask() {
        super("Lists each Redis key pattern with its type, TTLs, writers, readers and deleters.");
    }

    @Override
    Job job() {
        return job(Job.Goal.KEYS);
    }
}
