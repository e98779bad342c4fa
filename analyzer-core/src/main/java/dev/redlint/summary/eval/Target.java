package dev.redlint.summary.eval;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import org.jspecify.annotations.Nullable;

/** What a call calls. */
public sealed interface Target {
    Target EXTERNAL = new External();

    /** A method or constructor of the project, as the receiver's type declares it. */
    record Declared(MethodDecl method, Type receiver) implements Target {}

    /** A line of a model; {@code type} is the modelled type, with the type arguments that the receiver gives it */
    record Modelled(TypeModel model, MethodModel line, Type type) implements Target {
        /** The collection or map that the method returns, where it holds modelled objects. */
        public @Nullable Type several() {
            boolean lists = line.flags().contains(Flag.LISTS);
            String returns = line.returns();
            TypeModel each = returns != null && (lists || line.flags().contains(Flag.MAPS))
                    ? model.library().type(returns)
                    : null;
            if (each == null) {
                return null;
            }
            return lists ? Type.jdk("Collection", Type.of(each)) : Type.jdk("Map", Type.STRING, Type.of(each));
        }
    }

    /** An accessor that Lombok or a record supplies. */
    record Getter(FieldDecl field) implements Target {}

    record External() implements Target {}
}
