package dev.redlint.project.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The class path that a host hands over. A jar's place in a cache, or the POM inside it, tells which library it is. */
public final class GivenJars {
    private static final Pattern NAME_AND_VERSION = Pattern.compile("(.+?)-(\\d+\\..*)\\.jar");

    private final List<Path> entries;
    private @Nullable Map<String, Dependency> byId;

    /** Folders, and files that do not exist, are passed over. */
    public GivenJars(List<Path> entries) {
        this.entries = entries;
    }

    /** These jars, and what the build files say where they are silent. */
    public ClassPath before(ClassPath declared) {
        return new ClassPath() {
            @Override
            public Optional<ArtifactVersion> version(String id) {
                Dependency jar = jars().getOrDefault(id, jars().get(id.substring(id.indexOf(':'))));
                return jar == null || !ArtifactVersion.isExact(jar.version())
                        ? declared.version(id)
                        : Optional.of(new ArtifactVersion(jar.version()));
            }

            @Override
            public String group() {
                return declared.group();
            }

            @Override
            public List<Dependency> dependencies() {
                List<Dependency> all = new ArrayList<>(jars().values());
                all.addAll(declared.dependencies());
                return all;
            }

            @Override
            public Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
                return declared.dependenciesOf(dependency);
            }

            @Override
            public boolean builds(Dependency dependency) {
                return declared.builds(dependency);
            }

            @Override
            public Optional<Path> jar(Dependency dependency, String classifier) {
                return declared.jar(dependency, classifier);
            }
        };
    }

    private synchronized Map<String, Dependency> jars() {
        if (byId == null) {
            byId = new LinkedHashMap<>();
            for (Path entry : entries) {
                if (entry.toString().endsWith(".jar") && Files.isRegularFile(entry)) {
                    Dependency jar = describe(entry.toAbsolutePath());
                    byId.putIfAbsent(jar.id(), jar);
                }
            }
        }
        return byId;
    }

    /** Which library a jar is. Its group is empty if only its file name tells. */
    public static Dependency describe(Path jar) {
        Dependency file = byFileName(BuildFile.folderName(jar));
        Dependency named =
                inGradleCache(jar).or(() -> pomOf(jar).map(RawPom::self)).orElse(file);
        // A published POM may still have a property for its version.
        String version = ArtifactVersion.isExact(named.version()) ? named.version() : file.version();
        return new Dependency(named.group(), named.name(), version, Dependency.Scope.PASSED_ON, true, List.of(), jar);
    }

    /** The sources jar that lies beside a jar. */
    public static Optional<Path> sourcesOf(Path jar) {
        return beside(jar, "-sources.jar");
    }

    static Optional<RawPom> pomOf(Path jar) {
        return beside(jar, ".pom").map(RawPom::read).or(() -> embeddedPom(jar));
    }

    /** Gradle keeps each file of a release in a folder of its own. */
    private static Optional<Path> beside(Path jar, String ending) {
        String name = BuildFile.folderName(jar).replaceFirst("\\.jar$", "") + ending;
        List<Path> places = new ArrayList<>(List.of(jar.resolveSibling(name)));
        if (inGradleCache(jar).isPresent()) {
            LocalCaches.children(jar.resolveSibling("..").normalize().toFile())
                    .forEach(folder -> places.add(folder.toPath().resolve(name)));
        }
        return places.stream().filter(Files::isRegularFile).findFirst();
    }

    /** Its path ends in {@code files-2.1/group/name/version/checksum/file}. */
    private static Optional<Dependency> inGradleCache(Path jar) {
        int at = jar.getNameCount() - 6;
        return at < 0 || !jar.getName(at).toString().equals(LocalCaches.GRADLE_FILES)
                ? Optional.empty()
                : Optional.of(Dependency.pom(
                        jar.getName(at + 1).toString(),
                        jar.getName(at + 2).toString(),
                        jar.getName(at + 3).toString()));
    }

    /** A jar that holds several has been merged from several libraries. */
    private static Optional<RawPom> embeddedPom(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> poms = zip.stream()
                    .filter(entry -> entry.getName().startsWith("META-INF/maven/")
                            && entry.getName().endsWith("/pom.xml"))
                    .toList();
            if (poms.size() != 1) {
                return Optional.empty();
            }
            String xml = new String(zip.getInputStream(poms.get(0)).readAllBytes(), StandardCharsets.UTF_8);
            return Optional.of(RawPom.of(BuildText.withoutComments(xml), jar.resolveSibling(".")));
        } catch (IOException e) {
            // It is named when its classes are asked for.
            return Optional.empty();
        }
    }

    private static Dependency byFileName(String name) {
        Matcher parts = NAME_AND_VERSION.matcher(name);
        return parts.matches() ? Dependency.pom("", parts.group(1), parts.group(2)) : Dependency.pom("", name, "");
    }
}
