package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.program.model.Idiom.Trait;
import dev.redlint.rule.advice.ClientCall;
import java.util.Optional;

/** A client's SET or SETNX, rewritten to take a TTL and to yield what it did before. */
record WriteWithTtl(Replacement replacement, Edit edit) {

    static Optional<WriteWithTtl> of(Source source, MethodCallExpr write, ClientCall client, Ttl ttl) {
        Goal goal = client.flags().contains(Flag.NX) ? Goal.SET_IF_ABSENT_WITH_TTL : Goal.SET_WITH_TTL;
        return Replacement.of(source, write, client, goal, ttl, write.getArguments())
                .flatMap(found -> keepingReply(source, write, found).map(edit -> new WriteWithTtl(found, edit)));
    }

    private static Optional<Edit> keepingReply(Source source, MethodCallExpr write, Replacement replacement) {
        String set = replacement.expression();
        String taken = "\"OK\".equals(" + set + ")";
        boolean wasNumber = replacement.has(Trait.OK_FOR_ONE);
        if (Nodes.isDropped(write) || !(wasNumber || replacement.has(Trait.OK_FOR_TRUE))) {
            return Optional.of(source.replace(write, set));
        }
        if (!wasNumber) {
            return Outcomes.isUsedAsBoolean(write) ? Optional.of(source.replace(write, taken)) : Optional.empty();
        }
        Node parent = Nodes.parent(write);
        Boolean meansTaken = parent instanceof BinaryExpr test ? Outcomes.meansTaken(test, write::equals) : null;
        if (meansTaken != null) {
            return Optional.of(source.replace(parent, meansTaken ? taken : "!" + taken));
        }
        return Outcomes.isKeptAs(write, "long")
                ? Optional.of(source.replace(write, taken + " ? 1L : 0L"))
                : Optional.empty();
    }
}
