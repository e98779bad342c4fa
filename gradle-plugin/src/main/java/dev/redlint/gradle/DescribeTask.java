package dev.redlint.gradle;

import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.Project;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.work.DisableCachingByDefault;

/** Writes down a project's folders and libraries. Gradle lets only a project's own task resolve its class path. */
@DisableCachingByDefault(because = "It holds this machine's paths")
public abstract class DescribeTask extends DefaultTask {

    static TaskProvider<DescribeTask> register(Project project) {
        return project.getTasks().register("redlintDescribe", DescribeTask.class, task -> {
            task.getContent().set(project.provider(() -> new Description(project)));
            task.getFile().set(project.getLayout().getBuildDirectory().file("tmp/redlint/description"));
            // Code that this build generates is there when the engine looks.
            project.getPluginManager()
                    .withPlugin(
                            "java-base",
                            plugin -> project.getExtensions()
                                    .getByType(SourceSetContainer.class)
                                    .matching(set -> set.getName().equals(SourceSet.MAIN_SOURCE_SET_NAME))
                                    .all(main ->
                                            task.mustRunAfter(main.getJava().getSourceDirectories())));
        });
    }

    @Input
    public abstract Property<Description> getContent();

    @OutputFile
    public abstract RegularFileProperty getFile();

    @TaskAction
    public void describe() throws IOException {
        getContent().get().write(getFile().get().getAsFile());
    }
}
