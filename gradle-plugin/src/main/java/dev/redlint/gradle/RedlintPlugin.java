package dev.redlint.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Wherever it is applied, it gives the root project one set of tasks for the whole build. */
public final class RedlintPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        if (project.getParent() == null) {
            applyToRoot(project);
        } else if (project.getRootProject().getExtensions().findByName("redlint") == null) {
            project.getRootProject().getPluginManager().apply(RedlintPlugin.class);
        }
    }

    private static void applyToRoot(Project root) {
        RedlintExtension settings = root.getExtensions().create("redlint", RedlintExtension.class);
        settings.getFailOn()
                .convention(root.getProviders().gradleProperty("redlint.failOn").orElse("error"));
        settings.getChangedSince().convention(root.getProviders().gradleProperty("redlint.changedSince"));
        settings.getJavaHome().convention(root.getProviders().gradleProperty("redlint.javaHome"));
        settings.getReadLibraries().convention(true);
        settings.getOutputDirectory()
                .convention(root.getLayout().getBuildDirectory().dir("reports/redlint"));

        TaskContainer tasks = root.getTasks();
        tasks.withType(RedlintTask.class).configureEach(task -> task.follow(settings));
        TaskProvider<FixTask> fix = tasks.register("redlintFix", FixTask.class);
        TaskProvider<BaselineTask> baseline =
                tasks.register("redlintBaseline", BaselineTask.class, task -> task.mustRunAfter(fix));
        TaskProvider<CheckTask> check =
                tasks.register("redlintCheck", CheckTask.class, task -> task.mustRunAfter(fix, baseline));
        tasks.register("redlintKeys", KeysTask.class);

        root.allprojects(project -> {
            TaskProvider<DescribeTask> describe = DescribeTask.register(project);
            tasks.withType(RedlintTask.class).configureEach(task -> {
                task.getDescriptions().from(describe);
                // Named by its path, a project is configured even under --configure-on-demand.
                task.dependsOn(project.absoluteProjectPath(describe.getName()));
            });
            project.getPlugins()
                    .withType(
                            LifecycleBasePlugin.class,
                            plugin -> project.getTasks()
                                    .named(LifecycleBasePlugin.CHECK_TASK_NAME, task -> task.dependsOn(check)));
        });
    }
}
