package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.finding.Finding;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import dev.redlint.rule.advice.Change;
import java.util.List;
import java.util.Optional;

/** Turns the changes that rules name into edits of one file, which it parses again. */
public final class Fixes {
    private final Source source;

    public Fixes(SourceFile file) {
        this.source = new Source(file);
    }

    /** Spares the parse of a file whose findings all need a decision. */
    static boolean mayBeCertain(Finding finding) {
        return finding.chain().isEmpty()
                && finding.remedy() instanceof Change change
                && change.kind().mayBeCertain();
    }

    List<Fix> of(Suppression unused) {
        return UnusedSuppressions.fix(source, unused).stream().toList();
    }

    public List<Fix> of(Finding finding) {
        MethodCallExpr call = source.callAt(finding.location().span()).orElse(null);
        if (call == null
                || !finding.location().file().equals(source.file())
                || !(finding.remedy() instanceof Change change)) {
            return List.of();
        }
        boolean moves = change.kind() == Change.Kind.AFTER_WRITE || change.kind() == Change.Kind.AFTER_COMMIT;
        // A call of the user's own helper can be moved, but has no known replacement.
        if (!moves && (!finding.chain().isEmpty() || !call.hasScope())) {
            return List.of();
        }
        return switch (change.kind()) {
            case ONE_COMMAND ->
                listed(related(finding).flatMap(expire -> new OneCommand(source, call, expire, change).fix()));
            case ADD_TTL -> listed(AddTtl.fix(source, call, change));
            case OFFSET_TO_TTL -> AddTtl.units(source, call, change);
            case UNLINK -> listed(Deletes.unlink(source, call, change.call()));
            case COMPARE_AND_DELETE -> listed(Deletes.compareAndDelete(source, call, change.call()));
            case SCAN -> listed(Scan.fix(source, call, change.call()));
            case TRY_WITH_RESOURCES -> listed(TryWithResources.fix(source, call, change.call()));
            case AFTER_WRITE, AFTER_COMMIT ->
                listed(related(finding)
                        .flatMap(write ->
                                EvictionOrder.fix(source, call, write, change.kind() == Change.Kind.AFTER_COMMIT)));
        };
    }

    private Optional<MethodCallExpr> related(Finding finding) {
        return finding.related().stream()
                .filter(step -> step.location().file().equals(source.file()))
                .flatMap(step -> source.callAt(step.location().span()).stream())
                .findFirst();
    }

    private static List<Fix> listed(Optional<Fix> fix) {
        return fix.stream().toList();
    }
}
