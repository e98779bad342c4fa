package dev.redlint.gradle;

import dev.redlint.bridge.BuildModule;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.artifacts.ResolvableDependencies;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;

/** What one project tells the root's tasks. */
public final class Description implements Serializable {
    private static final long serialVersionUID = 1;

    final BuildModule module;
    final Map<String, String> ruleSets;

    Description(Project project) {
        module = new BuildModule(
                project.getPath(),
                project.getProjectDir().getPath(),
                project.getLayout().getBuildDirectory().get().getAsFile().getPath());
        ruleSets = RuleSets.fetch(project);
        SourceSetContainer sets = project.getExtensions().findByType(SourceSetContainer.class);
        if (sets != null) {
            sets.forEach(set -> add(project, set));
        }
    }

    private void add(Project project, SourceSet set) {
        boolean test = set.getName().matches("test.*|.*Tests?|jmh");
        addPaths(set.getJava().getSrcDirs(), test ? module.testSources : module.sources);
        addPaths(set.getResources().getSrcDirs(), test ? module.testResources : module.resources);
        if (test) {
            return;
        }
        String encoding = project.getTasks()
                .named(set.getCompileJavaTaskName(), JavaCompile.class)
                .get()
                .getOptions()
                .getEncoding();
        if (encoding != null && module.encoding.isEmpty()) {
            module.encoding = encoding;
        }
        // What a wrapper keeps to itself is only on the second.
        for (String name :
                Arrays.asList(set.getCompileClasspathConfigurationName(), set.getRuntimeClasspathConfigurationName())) {
            addClassPath(project.getConfigurations().getByName(name).getIncoming());
        }
    }

    /** Other projects are left out of the jars, so that nothing has to be compiled. */
    private void addClassPath(ResolvableDependencies classPath) {
        classPath.getResolutionResult().getAllComponents().forEach(component -> {
            if (component.getId() instanceof ProjectComponentIdentifier) {
                String path = ((ProjectComponentIdentifier) component.getId()).getProjectPath();
                if (!path.equals(module.id)) {
                    module.uses.add(path);
                }
            }
        });
        addPaths(
                classPath
                        .artifactView(view ->
                                view.lenient(true).componentFilter(id -> !(id instanceof ProjectComponentIdentifier)))
                        .getFiles()
                        .filter(file -> file.getName().toLowerCase(Locale.ROOT).endsWith(".jar"))
                        .getFiles(),
                module.jars);
    }

    private static void addPaths(Collection<File> files, List<String> paths) {
        files.stream().map(File::getPath).filter(path -> !paths.contains(path)).forEach(paths::add);
    }

    void write(File file) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file.toPath()))) {
            out.writeObject(this);
        }
    }

    static Description read(File file) {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file.toPath()))) {
            return (Description) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new GradleException("cannot read " + file, e);
        }
    }
}
