package dev.redlint.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.TypeModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ConformanceIT {

    static List<Library> libraries() {
        return Models.builtIn().clients();
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void theServerSeesWhatTheModelSays(Library library, @TempDir Path directory) throws Exception {
        assertThat(Exceptions.of("differences.txt", library.name()).unexplained(complaints(library, directory)))
                .isEmpty();
    }

    private static Set<String> complaints(Library library, Path directory) throws Exception {
        Set<String> complaints = new TreeSet<>();
        List<String> confirmed = new ArrayList<>();
        for (Client client : Client.values()) {
            for (String release : client.library.equals(library.name()) ? client.releases() : List.<String>of()) {
                try (RedisServer server = RedisServer.start(directory)) {
                    String port = String.valueOf(server.port());
                    for (String entry : Releases.run(release, Conformance.class, client.name(), port)) {
                        if (entry.startsWith(Conformance.CONFIRMED)) {
                            confirmed.add(entry.substring(Conformance.CONFIRMED.length()));
                        } else {
                            complaints.add(entry + " (" + client + ", " + release + ")");
                        }
                    }
                }
            }
        }
        Set<String> lines = new HashSet<>(confirmed);
        System.out.printf("%s: %d calls confirm %d lines%n", library, confirmed.size(), lines.size());
        for (TypeModel type : library.types()) {
            for (MethodModel line : type.ownMethods()) {
                if (line.command() != null && !lines.contains(LineName.of(type, line))) {
                    complaints.add(LineName.of(type, line) + ": no call confirms this line");
                }
            }
        }
        return complaints;
    }
}
