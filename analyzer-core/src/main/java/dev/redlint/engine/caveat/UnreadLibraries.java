package dev.redlint.engine.caveat;

import dev.redlint.finding.Gap;
import dev.redlint.program.model.Library;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.effect.Words;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the libraries that a project uses, that may reach Redis or a database, and that have no model or source. */
public final class UnreadLibraries {
    private static final Set<String> REDIS_WORDS = Set.of("redis", "jedis", "redisson", "valkey");

    /** The last words of the names of types that send nothing. */
    private static final Set<String> INERT_WORDS =
            Set.of(("conf config configuration const constant constants consts dto"
                            + " enum enums exception key keys mock prefix properties serializer server settings type vo")
                    .split(" ", -1));

    private final Index index;
    private final List<Library> modelled = new ArrayList<>();

    /** The imported types that have Redis in their names and no source, and where they are imported, by package. */
    private final Map<String, Set<String>> wrappers = new TreeMap<>();

    private final Map<String, Map<SourceFile, Location>> importers = new TreeMap<>();

    public UnreadLibraries(Index index, Models models) {
        this.index = index;
        modelled.addAll(models.clients());
        modelled.addAll(models.databases());
        for (IndexedFile file : index.files()) {
            for (String name :
                    file.source().library() ? List.<String>of() : file.words().redisImports()) {
                addIfWrapper(name, file.source());
            }
        }
    }

    /** The Redis wrappers, such as a company's own, whose sources another run may have. */
    public List<String> wrappers() {
        List<String> all = new ArrayList<>();
        wrappers.values().forEach(all::addAll);
        return all;
    }

    /** A gap for each library. A database matters only to a project that uses Redis. */
    public List<Gap> gaps(boolean sawRedis) {
        List<Gap> gaps = new ArrayList<>();
        importers.forEach((packageName, places) -> gaps.add(new Gap(
                Gap.Kind.LIBRARY,
                1,
                "calls through " + String.join(", ", wrappers.getOrDefault(packageName, Set.of()))
                        + " may reach Redis, and are not checked: list the jar or sources under libraries in"
                        + " redlint.yml, give them with --library, or describe the methods under models",
                List.copyOf(places.values()))));
        gaps.addAll(known(
                KnownLibrary.Kind.REDIS,
                Gap.Kind.LIBRARY,
                " may reach Redis and has no model, so calls through it are not checked"));
        if (sawRedis) {
            gaps.addAll(known(
                    KnownLibrary.Kind.DATABASE,
                    Gap.Kind.DATABASE,
                    " has no model, so the rules about caches do not see its reads and writes"));
        }
        return gaps;
    }

    private void addIfWrapper(String imported, SourceFile file) {
        int typeStart = typeStart(imported);
        String type = imported.substring(0, end(imported, typeStart));
        String packageName = imported.substring(0, Math.max(0, typeStart - 1));
        if (isHiddenWrapper(type, packageName, type.substring(typeStart))) {
            wrappers.computeIfAbsent(packageName, first -> new TreeSet<>()).add(type);
            importers
                    .computeIfAbsent(packageName, first -> new LinkedHashMap<>())
                    .putIfAbsent(file, place(file, file.text().indexOf(type)));
        }
    }

    private List<Gap> known(KnownLibrary.Kind kind, Gap.Kind gap, String effect) {
        Map<String, List<Location>> byName = new TreeMap<>();
        for (KnownLibrary library : KnownLibrary.ALL) {
            for (Location place : library.kind() == kind ? uses(library.prefix()) : List.<Location>of()) {
                byName.computeIfAbsent(library.name(), first -> new ArrayList<>())
                        .add(place);
            }
        }
        List<Gap> gaps = new ArrayList<>();
        byName.forEach((name, places) -> gaps.add(
                new Gap(gap, 1, name + effect + ": describe its methods under models in redlint.yml", places)));
        return gaps;
    }

    /** The first place in each file that names something of the package that has no model or source. */
    private List<Location> uses(String prefix) {
        List<Location> places = new ArrayList<>();
        List<IndexedFile> files = index.files();
        String[] words = prefix.split("\\.", -1);
        for (int i = words.length - 1; i >= 0 && !files.isEmpty(); i--) {
            files = i == words.length - 1 ? index.mentioning(words[i]) : Index.mentioning(words[i], files);
        }
        for (IndexedFile file : files) {
            if (KnownLibrary.isIn(file.words().packageName(), prefix)) {
                return List.of();
            }
            Matcher name = Pattern.compile(Pattern.quote(prefix) + "\\b[\\w.]*")
                    .matcher(file.source().library() ? "" : file.source().text());
            if (name.find() && !KnownLibrary.isModelled(name.group(), modelled)) {
                places.add(place(file.source(), name.start()));
            }
        }
        return places;
    }

    private boolean isHiddenWrapper(String type, String packageName, String simpleName) {
        if (KnownLibrary.covers(type, Set.of(KnownLibrary.Kind.values()), modelled)) {
            return false;
        }
        boolean inSight = simpleName.equals("*")
                ? index.files().stream()
                        .anyMatch(file -> file.words().packageName().equals(packageName))
                : !index.declaring(simpleName).isEmpty();
        List<String> words = Words.of(type);
        return !inSight && Words.hasAny(type, REDIS_WORDS) && !INERT_WORDS.contains(words.get(words.size() - 1));
    }

    /** Where the outermost type starts in an import, which may go on to a member. */
    private static int typeStart(String name) {
        int start = 0;
        while (end(name, start) < name.length() && !Character.isUpperCase(name.charAt(start))) {
            start = end(name, start) + 1;
        }
        return start;
    }

    private static int end(String name, int start) {
        int dot = name.indexOf('.', start);
        return dot < 0 ? name.length() : dot;
    }

    /** The line of an offset in the file's text. */
    static Location place(SourceFile file, int offset) {
        return Gap.place(
                file,
                offset < 0
                        ? 1
                        : (int) file.text().substring(0, offset + 1).lines().count());
    }
}
