package dev.redlint.project.setup;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the project's {@code application} and {@code bootstrap} files say. Names are relaxed as in Spring, and
 * {@code spring.data.redis} also finds {@code spring.redis}. Which profile is active is decided at deployment, so every
 * answer holds the definitions of all of them.
 */
public final class AppProperties {
    private static final List<String> CONFIG_SERVERS = List.of(
            "spring.cloud.nacos.config",
            "nacos.config",
            "apollo",
            "spring.cloud.config",
            "spring.cloud.consul.config",
            "spring.cloud.zookeeper.config",
            "spring.cloud.polaris.config",
            "spring.cloud.kubernetes.config");
    private static final Pattern OWN_IMPORT =
            Pattern.compile("\\s*(optional:)?(classpath:)?[\\w/.-]*\\b(application|bootstrap)[\\w.-]*\\s*");

    private final List<PropertyFile> files = new ArrayList<>();
    private final List<SourceModule> apolloModules = new ArrayList<>();

    public AppProperties(List<SourceFile> resources, List<Problem> problems) {
        for (SourceFile file : resources) {
            if (!file.library() && PropertyFile.isOne(file)) {
                files.add(new PropertyFile(file, problems));
            } else if (file.name().endsWith("META-INF/app.properties")) {
                apolloModules.add(file.module());
            }
        }
    }

    /** Every definition of a name in the project, in the order of file and line. */
    public List<Property> find(String name) {
        return filled(written(module -> true, name, false));
    }

    /** Those that code of the module may run with: its own, its dependencies' and its dependents'. */
    public List<Property> find(SourceModule module, String name) {
        return filled(written(other -> runTogether(module, other), name, false));
    }

    /** Every definition in the project of the names that start with these levels. */
    public List<Property> under(String prefix) {
        return filled(written(module -> true, prefix, true));
    }

    public List<Property> under(SourceModule module, String prefix) {
        return filled(written(other -> runTogether(module, other), prefix, true));
    }

    /**
     * Whether the module may get properties that cannot be seen here: from Nacos, Apollo or another config server, or
     * from an imported or broken file. A missing property then proves nothing.
     */
    public boolean isRemote(SourceModule module) {
        return apolloModules.stream().anyMatch(other -> runTogether(module, other))
                || CONFIG_SERVERS.stream().anyMatch(prefix -> isInUse(module, prefix))
                || find(module, "spring.config.import").stream().anyMatch(AppProperties::importsUnseen)
                || files.stream()
                        .anyMatch(each -> each.isMalformed()
                                && runTogether(module, each.file().module()));
    }

    /** The value of a text such as {@code ${cache.ttl:60}}; null unless all profiles agree on it. */
    public @Nullable String resolve(SourceModule module, String text) {
        return Placeholders.fill(text, name -> values(written(other -> runTogether(module, other), name, false)));
    }

    /** Whether code of the two modules may be in one application. */
    public static boolean runTogether(SourceModule one, SourceModule other) {
        return one.name().equals(other.name())
                || one.dependencies().contains(other.name())
                || other.dependencies().contains(one.name())
                || (one.dependencies().isEmpty() && other.dependencies().isEmpty());
    }

    private boolean isInUse(SourceModule module, String prefix) {
        List<Property> switches = find(module, prefix + ".enabled");
        return !under(module, prefix).isEmpty()
                && (switches.isEmpty()
                        || !switches.stream()
                                .allMatch(each ->
                                        each.is("false") && each.profile().isEmpty()));
    }

    private static boolean importsUnseen(Property imports) {
        String places = imports.value();
        return places == null || !List.of(places.split(",", -1)).stream().allMatch(OWN_IMPORT.asMatchPredicate());
    }

    private List<Property> written(Predicate<SourceModule> modules, String name, boolean below) {
        String canonical = PropertyNames.canonical(name);
        List<Property> found = new ArrayList<>();
        for (PropertyFile each : files) {
            found.addAll(modules.test(each.file().module()) ? each.find(canonical, below) : List.of());
        }
        return found;
    }

    private List<Property> filled(List<Property> written) {
        List<Property> filled = new ArrayList<>();
        for (Property each : written) {
            String value = Placeholders.fill(Objects.requireNonNull(each.value()), name -> valuesSeenBy(each, name));
            filled.add(new Property(each.name(), value, each.location(), each.profile()));
        }
        return filled;
    }

    /** A profile's own definition comes first, then the one that always holds. */
    private List<String> valuesSeenBy(Property user, String name) {
        SourceModule module = user.location().file().module();
        List<Property> all = written(other -> runTogether(module, other), name, false);
        for (String profile : user.profile().isEmpty() ? List.<String>of() : List.of(user.profile(), "")) {
            List<String> values = values(
                    all.stream().filter(each -> each.profile().equals(profile)).toList());
            if (!values.isEmpty()) {
                return values;
            }
        }
        return values(all);
    }

    private static List<String> values(List<Property> written) {
        return written.stream()
                .map(each -> Objects.requireNonNull(each.value()))
                .distinct()
                .toList();
    }
}
