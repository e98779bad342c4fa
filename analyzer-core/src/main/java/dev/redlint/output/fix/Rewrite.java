package dev.redlint.output.fix;

import dev.redlint.finding.Finding;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A file's text with all the certain fixes that do not get in each other's way. */
public record Rewrite(SourceFile file, String before, String after, int fixes) {

    /** One for each file that has a certain fix. */
    static List<Rewrite> of(Result result) {
        Map<SourceFile, Fixes> offers = new HashMap<>();
        Function<SourceFile, Fixes> in = file -> offers.computeIfAbsent(file, Fixes::new);
        Map<SourceFile, List<Fix>> byFile = new LinkedHashMap<>();
        for (Finding finding : result.findings()) {
            SourceFile file = finding.location().file();
            if (!finding.location().type().isEmpty() && Fixes.mayBeCertain(finding)) {
                byFile.computeIfAbsent(file, unused -> new ArrayList<>())
                        .addAll(in.apply(file).of(finding));
            }
        }
        for (Suppression idle : result.leftovers().unusedSuppressions()) {
            byFile.computeIfAbsent(idle.file(), unused -> new ArrayList<>())
                    .addAll(in.apply(idle.file()).of(idle));
        }
        List<Rewrite> rewrites = new ArrayList<>();
        byFile.forEach((file, fixes) -> rewrites.add(of(file, fixes)));
        rewrites.removeIf(rewrite -> rewrite.fixes == 0);
        return rewrites;
    }

    private static Rewrite of(SourceFile file, List<Fix> fixes) {
        List<Fix.Edit> edits = new ArrayList<>();
        int count = 0;
        for (Fix fix : fixes) {
            if (fix.certain() && fix.edits().stream().noneMatch(edit -> collides(edit, edits))) {
                edits.addAll(fix.edits());
                count++;
            }
        }
        String text = file.text();
        return new Rewrite(file, text, new Fix("", true, edits).applyTo(text), count);
    }

    /** Two fixes may add the same import. */
    private static boolean collides(Fix.Edit edit, List<Fix.Edit> others) {
        return others.stream().anyMatch(other -> edit.start() < other.end() && other.start() < edit.end());
    }
}
