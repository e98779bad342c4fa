package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A project's build as its files and the local caches tell it, with no network and no run of the build.
 *
 * <p>It reads at two depths. Which libraries are used is a matter of searching text, and every run asks it. Their
 * versions take the effective POM, which is built only for the module that is asked.
 */
public final class LocalBuild {
    private final Path root;
    private final Collection<BuildFile> builds;
    private @Nullable BuildReader reader;

    /** Reads nothing yet. */
    public LocalBuild(Path root, Collection<BuildFile> builds) {
        this.root = root;
        this.builds = builds;
    }

    public ClassPath classPathOf(Path module) {
        return new LocalClassPath(module);
    }

    private synchronized <T> T ask(Function<BuildReader, T> question) {
        if (reader == null) {
            reader = new BuildReader(root, builds, LocalCaches.of(root));
        }
        return question.apply(reader);
    }

    private final class LocalClassPath implements ClassPath {
        private final Path module;
        private final Map<String, Optional<ArtifactVersion>> versions = new HashMap<>();

        LocalClassPath(Path module) {
            this.module = module;
        }

        @Override
        public Optional<ArtifactVersion> version(String id) {
            return ask(build -> versions.computeIfAbsent(id, key -> new Mediation(build, id).versionIn(module)));
        }

        @Override
        public String group() {
            return ask(build -> build.groupOf(module));
        }

        @Override
        public List<Dependency> dependencies() {
            return ask(build -> build.dependenciesOf(module));
        }

        @Override
        public Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
            return ask(build -> build.dependenciesOf(dependency));
        }

        @Override
        public boolean builds(Dependency dependency) {
            return ask(build -> build.builds(dependency));
        }

        @Override
        public Optional<Path> jar(Dependency dependency, String classifier) {
            return ask(build ->
                    build.caches().file(dependency, classifier.isEmpty() ? ".jar" : "-" + classifier + ".jar"));
        }
    }
}
