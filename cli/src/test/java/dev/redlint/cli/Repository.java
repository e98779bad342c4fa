package dev.redlint.cli;

import dev.redlint.fixtures.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A git repository for tests to change. */
record Repository(Path folder) {

    Run attempt(String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"));
        command.addAll(List.of(words));
        return Run.of(folder, command);
    }

    void git(String... words) throws Exception {
        attempt(words).orThrow();
    }
}
