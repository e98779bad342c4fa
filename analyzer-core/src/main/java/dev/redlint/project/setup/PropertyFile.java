package dev.redlint.project.setup;

import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One {@code application} or {@code bootstrap} file. It is parsed only once a name is sought whose words it has. */
final class PropertyFile {
    private static final Set<String> PROFILE_NAMES = Set.of("spring.config.activate.onprofile", "spring.profiles");

    private final SourceFile file;
    private final List<Problem> problems;
    private String text = "";
    private @Nullable String relaxedText;
    private @Nullable Map<String, List<Property>> byName;
    private boolean malformed;

    PropertyFile(SourceFile file, List<Problem> problems) {
        this.file = file;
        this.problems = problems;
    }

    static boolean isOne(SourceFile file) {
        String name = ConfigText.fileName(file);
        return (name.startsWith("application") || name.startsWith("bootstrap"))
                && name.matches("(application|bootstrap)([-_].*)?\\.(ya?ml|properties)");
    }

    SourceFile file() {
        return file;
    }

    boolean isMalformed() {
        return malformed;
    }

    /** The properties of a canonical name, with their placeholders as written; also those below it, if asked. */
    List<Property> find(String name, boolean below) {
        List<Property> found = new ArrayList<>();
        try {
            if (!malformed && Arrays.stream(name.split("\\.", -1)).allMatch(relaxedText()::contains)) {
                byName().forEach((each, properties) -> {
                    if (each.equals(name) || (below && each.startsWith(name + "."))) {
                        found.addAll(properties);
                    }
                });
            }
        } catch (MalformedFileException e) {
            malformed = true;
            problems.add(new Problem(file, e.line(), String.valueOf(e.getMessage())));
        }
        return found;
    }

    private String relaxedText() throws MalformedFileException {
        if (relaxedText == null) {
            text = ConfigText.of(file);
            relaxedText = PropertyNames.relaxed(text);
        }
        return relaxedText;
    }

    private Map<String, List<Property>> byName() throws MalformedFileException {
        if (byName == null) {
            boolean yaml = !ConfigText.fileName(file).endsWith(".properties");
            byName = new LinkedHashMap<>();
            for (List<Definition> document : yaml ? YamlDocuments.read(text) : PropertiesDocuments.read(text)) {
                add(document, yaml, byName);
            }
        }
        return byName;
    }

    private void add(List<Definition> document, boolean yaml, Map<String, List<Property>> into) {
        String profile = profile(document);
        // In a properties file, the last line of a name wins.
        Map<Object, Definition> effective = new LinkedHashMap<>();
        document.forEach(each -> effective.put(yaml ? each : each.name(), each));
        for (Definition each : effective.values()) {
            into.computeIfAbsent(PropertyNames.canonical(each.name()), unused -> new ArrayList<>())
                    .add(new Property(
                            each.name(), each.text().strip(), new Location(file, each.span(), "", ""), profile));
        }
    }

    private String profile(List<Definition> document) {
        List<String> profiles = document.stream()
                .filter(each -> PROFILE_NAMES.contains(PropertyNames.canonical(each.name())))
                .map(each -> each.text().strip())
                .toList();
        return profiles.isEmpty()
                ? ConfigText.fileName(file).replaceAll("^[a-z]+[-_]?|\\.[a-z]+$", "")
                : String.join(",", profiles);
    }
}
