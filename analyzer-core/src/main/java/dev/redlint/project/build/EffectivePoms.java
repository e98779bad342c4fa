package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.DefaultModelBuilder;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.FileModelSource;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelCache;
import org.apache.maven.model.building.ModelProblemCollector;
import org.apache.maven.model.building.ModelSource;
import org.apache.maven.model.building.StringModelSource;
import org.apache.maven.model.resolution.ModelResolver;
import org.apache.maven.model.validation.ModelValidator;
import org.jspecify.annotations.Nullable;

/** Reads POMs with Maven's own model builder, offline. No other class names it, so it loads only when this one does. */
@SuppressWarnings("deprecation") // ModelResolver returns ModelSource.
final class EffectivePoms {
    private static final String MISSING = "redlint.missingParent";

    private final DefaultModelBuilder builder =
            new DefaultModelBuilderFactory().newInstance().setModelValidator(new NoValidation());
    private final ModelCache cache = new Cache();
    private final ModelResolver resolver;

    EffectivePoms(Function<Dependency, Optional<Path>> poms) {
        resolver = new Resolver(poms);
    }

    Declarations read(Path pom) {
        // The second phase would import every BOM, of which Spring Boot has forty. Mediation reads those that matter.
        ModelBuildingRequest request = new DefaultModelBuildingRequest()
                .setTwoPhaseBuilding(true)
                .setPomFile(pom.toFile())
                .setValidationLevel(ModelBuildingRequest.VALIDATION_LEVEL_MINIMAL)
                .setSystemProperties(System.getProperties())
                .setModelCache(cache)
                .setModelResolver(resolver);
        try {
            return declarations(builder.build(request).getEffectiveModel());
        } catch (ModelBuildingException | RuntimeException e) {
            // Maven would refuse this POM too, and say why. Here its versions are unknown.
            return Declarations.UNREADABLE;
        }
    }

    private static Declarations declarations(Model model) {
        Map<String, String> managed = new HashMap<>();
        List<Dependency> boms = new ArrayList<>();
        String[] missing = model.getProperties().getProperty(MISSING, "::").split(":", 3);
        Dependency parent = Dependency.pom(missing[0], missing[1], missing[2]);
        if (SpringBoot.publishes(parent)) {
            managed.putAll(SpringBoot.overrides(model.getProperties()::getProperty));
            boms.add(parent);
        }
        if (model.getDependencyManagement() != null) {
            for (var each : model.getDependencyManagement().getDependencies()) {
                Dependency dependency = convert(each);
                if ("import".equals(each.getScope())) {
                    boms.add(dependency);
                } else if (each.getVersion() != null) {
                    managed.put(dependency.id(), dependency.version());
                }
            }
        }
        return new Declarations(
                model.getDependencies().stream().map(EffectivePoms::convert).toList(),
                Map.of(),
                managed,
                boms,
                parent.name().isEmpty() || SpringBoot.publishes(parent)
                        ? Declarations.Conflicts.NEAREST_WINS
                        : Declarations.Conflicts.UNKNOWN);
    }

    private static Dependency convert(org.apache.maven.model.Dependency dependency) {
        return new Dependency(
                Objects.toString(dependency.getGroupId(), ""),
                Objects.toString(dependency.getArtifactId(), ""),
                Objects.toString(dependency.getVersion(), ""),
                Dependency.Scope.of(Objects.toString(dependency.getScope(), ""), dependency.isOptional()),
                !"pom".equals(dependency.getType()),
                dependency.getExclusions().stream()
                        .map(each -> each.getGroupId() + ":" + each.getArtifactId())
                        .toList(),
                null);
    }

    /** Stands an empty POM in for a parent that is not at hand, and has it leave its name in a property. */
    private record Resolver(Function<Dependency, Optional<Path>> poms) implements ModelResolver {
        private static final String STAND_IN = """
                <project>
                  <modelVersion>4.0.0</modelVersion><packaging>pom</packaging>
                  <groupId>%1$s</groupId><artifactId>%2$s</artifactId><version>%3$s</version>
                  <properties><%4$s>%1$s:%2$s:%3$s</%4$s></properties>
                </project>
                """;

        @Override
        public ModelSource resolveModel(String group, String name, @Nullable String version) {
            return poms.apply(Dependency.pom(group, name, Objects.toString(version, "")))
                    .<ModelSource>map(pom -> new FileModelSource(pom.toFile()))
                    .orElseGet(() -> new StringModelSource(STAND_IN.formatted(group, name, version, MISSING)));
        }

        @Override
        public ModelSource resolveModel(Parent parent) {
            return resolveModel(parent.getGroupId(), parent.getArtifactId(), parent.getVersion());
        }

        @Override
        public ModelSource resolveModel(org.apache.maven.model.Dependency bom) {
            return resolveModel(bom.getGroupId(), bom.getArtifactId(), bom.getVersion());
        }

        @Override
        public void addRepository(Repository repository) {}

        @Override
        public void addRepository(Repository repository, boolean replace) {}

        @Override
        public ModelResolver newCopy() {
            return this;
        }
    }

    private static final class Cache implements ModelCache {
        private final Map<String, Object> entries = new HashMap<>();

        @Override
        public void put(String group, String name, String version, String tag, Object data) {
            entries.put(String.join(":", group, name, version, tag), data);
        }

        @Override
        public @Nullable Object get(String group, String name, String version, String tag) {
            return entries.get(String.join(":", group, name, version, tag));
        }
    }

    /** A fault that has nothing to do with versions should not hide them. */
    private static final class NoValidation implements ModelValidator {
        @Override
        public void validateRawModel(Model model, ModelBuildingRequest request, ModelProblemCollector problems) {}

        @Override
        public void validateEffectiveModel(Model model, ModelBuildingRequest request, ModelProblemCollector problems) {}
    }
}
