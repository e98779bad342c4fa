package dev.redlint.summary.eval;

import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;

/** What a call calls. */
public sealed interface Target {
    Target EXTERNAL = new External();

    /** A method or constructor of the project, as the receiver's type declares it. */
    record Declared(MethodDecl method, Type receiver) implements Target {}

    /** A line of a model; {@code type} is the modelled type, with the type arguments that the receiver gives it */
    record Modelled(TypeModel model, MethodModel line, Type type) implements Target {}

    /** An accessor that Lombok or a record supplies. */
    record Getter(FieldDecl field) implements Target {}

    record External() implements Target {}
}
