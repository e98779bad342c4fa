package dev.redlint.engine.caveat;

import dev.redlint.finding.Gap;
import dev.redlint.program.model.Library;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.OtherLanguage;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.index.FileWords;
import dev.redlint.syntax.index.Index;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Names the Kotlin, Groovy and Scala files that mention a client, or a Java type through which Redis is reached. */
public final class OtherLanguages {
    private OtherLanguages() {}

    public static List<Gap> gaps(Project project, Index index, List<Library> clients, List<RedisCall> calls) {
        Map<String, List<Location>> places = new TreeMap<>();
        Set<String> helpers = null;
        for (SourceFile file : project.resources()) {
            String language = file.library() ? null : OtherLanguage.of(file.name());
            if (language != null) {
                helpers = helpers != null ? helpers : helpers(index, calls);
                Location place = mention(file, clients, helpers);
                if (place != null) {
                    places.computeIfAbsent(language, first -> new ArrayList<>()).add(place);
                }
            }
        }
        List<Gap> gaps = new ArrayList<>();
        places.forEach((language, files) -> gaps.add(new Gap(
                Gap.Kind.OTHER_LANGUAGE,
                files.size(),
                language + " that names a Redis client or helper is not checked, because redlint reads only Java",
                files)));
        return gaps;
    }

    /** The types whose methods send a command, and the project's own types that these implement. */
    private static Set<String> helpers(Index index, List<RedisCall> calls) {
        Set<String> names = new HashSet<>();
        for (RedisCall call : calls) {
            String type = call.method().owner().name();
            if (names.add(type)) {
                names.addAll(index.family().supertypeNames(type));
            }
        }
        names.removeIf(name -> index.declaring(name).isEmpty());
        return names;
    }

    private static @Nullable Location mention(SourceFile file, List<Library> clients, Set<String> helpers) {
        try {
            FileWords words = new FileWords(file.utf8());
            List<String> names = new ArrayList<>(helpers);
            clients.forEach(client -> names.addAll(client.packages()));
            KnownLibrary.ALL.stream()
                    .filter(library -> library.kind() == KnownLibrary.Kind.REDIS)
                    .forEach(library -> names.add(library.prefix()));
            // A client borrows a type from this package, which others use too.
            names.removeIf(
                    name -> name.endsWith(".data.domain") || !words.has(name.substring(name.lastIndexOf('.') + 1)));
            String text = file.text();
            int first = names.stream()
                    .mapToInt(text::indexOf)
                    .filter(at -> at >= 0)
                    .min()
                    .orElse(-1);
            return first < 0 ? null : UnreadLibraries.place(file, first);
        } catch (UncheckedIOException unreadable) {
            return Gap.place(file, 1);
        }
    }
}
