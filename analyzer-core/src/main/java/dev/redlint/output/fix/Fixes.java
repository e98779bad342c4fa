package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.finding.Finding;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Offers the fixes for the findings of one file, which it parses again. */
public final class Fixes {
    private static final Set<String> WITH_CERTAIN_FIXES =
            Set.of("setnx-then-expire", "non-atomic-expire", "ttl-as-offset", "blocking-delete", "connection-leak");

    private final Source source;

    public Fixes(SourceFile file, Path projectRoot) {
        this.source = new Source(file, projectRoot);
    }

    /** Spares the parse of a file whose findings all need a decision. */
    static boolean mayBeCertain(Finding finding) {
        return finding.chain().isEmpty() && WITH_CERTAIN_FIXES.contains(finding.ruleId());
    }

    List<Fix> of(Suppression unused) {
        return UnusedSuppressions.fix(source, unused).stream().toList();
    }

    public List<Fix> of(Finding finding) {
        MethodCallExpr call = source.callAt(finding.location().span()).orElse(null);
        if (call == null || !finding.location().file().equals(source.file())) {
            return List.of();
        }
        if (finding.ruleId().equals("cache-before-db")) {
            return EvictionOrder.fix(source, call, finding).stream().toList();
        }
        // A call of the user's own helper has no certain replacement.
        if (!finding.chain().isEmpty() || call.getScope().isEmpty()) {
            return List.of();
        }
        return switch (finding.ruleId()) {
            case "setnx-then-expire", "non-atomic-expire" ->
                OneCommand.fix(source, call, finding).stream().toList();
            case "missing-ttl" ->
                AddTtl.fix(source, call, 3600, "Expire after one hour").stream().toList();
            case "lock-without-expiry" ->
                AddTtl.fix(source, call, 30, "Expire the lock after 30 seconds").stream()
                        .toList();
            case "ttl-as-offset" -> AddTtl.units(source, call);
            case "blocking-delete" -> Deletes.unlink(source, call).stream().toList();
            case "unsafe-lock-release" ->
                Deletes.compareAndDelete(source, call).stream().toList();
            case "keys-command" -> Scan.fix(source, call).stream().toList();
            case "connection-leak" ->
                TryWithResources.fix(source, call).stream().toList();
            default -> List.of();
        };
    }
}
