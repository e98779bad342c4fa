package dev.redlint.gradle;

import static java.util.stream.Collectors.toList;

import dev.redlint.bridge.BuildModule;
import dev.redlint.bridge.EngineProcess;
import dev.redlint.bridge.Host;
import dev.redlint.bridge.Jdks;
import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import java.io.File;
import java.util.List;
import java.util.Objects;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;
import org.jspecify.annotations.Nullable;

/** Runs the engine, logs what it says, and fails if it does. */
public abstract class EngineWork implements WorkAction<EngineWork.Parameters> {
    private static final Logger LOG = Logging.getLogger(EngineWork.class);

    public interface Parameters extends WorkParameters {
        Property<Job> getJob();

        ConfigurableFileCollection getDescriptions();

        Property<String> getJavaHome();

        ListProperty<String> getToolchains();

        DirectoryProperty getCache();

        /** Where a check that passes leaves its {@link Receipt}. */
        RegularFileProperty getReceipt();
    }

    @Override
    public void execute() {
        Parameters given = getParameters();
        GradleHost host = new GradleHost(given.getDescriptions().getFiles().stream()
                .map(Description::read)
                .collect(toList()));
        File java = Jdks.onThisMachine()
                .java(
                        given.getJavaHome().getOrElse(""),
                        () -> given.getToolchains().get().stream()
                                .map(File::new)
                                .collect(toList()));
        long start = System.currentTimeMillis();
        Outcome outcome = EngineProcess.run(
                given.getJob().get(), host, java, given.getCache().get().getAsFile());
        outcome.whole.print(LOG::lifecycle, LOG::warn, LOG::error);
        String failure = outcome.whole.error.isEmpty() ? outcome.whole.failure : outcome.whole.error;
        if (!failure.isEmpty()) {
            throw new GradleException(failure);
        }
        if (given.getReceipt().isPresent()) {
            new Receipt(given.getReceipt().get().getAsFile()).write(outcome.inputs, host.modules(""), start);
        }
    }

    private static final class GradleHost implements Host {
        private final List<Description> projects;

        GradleHost(List<Description> projects) {
            this.projects = projects;
        }

        @Override
        public List<BuildModule> modules(String root) {
            return projects.stream().map(project -> project.module).collect(toList());
        }

        @Override
        public @Nullable String ruleSet(String coordinates) {
            return projects.stream()
                    .map(project -> project.ruleSets.get(coordinates))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
    }
}
