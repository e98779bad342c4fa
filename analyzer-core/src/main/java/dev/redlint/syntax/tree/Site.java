package dev.redlint.syntax.tree;

import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;

/** A call in the text of a method of a named class. */
public record Site(MethodDecl method, Span span) {

    public SourceFile file() {
        return method.owner().unit().file();
    }

    public Location location() {
        String name = method.name().equals(MethodDecl.INSTANCE_INITIALIZER) ? MethodDecl.CONSTRUCTOR : method.name();
        return new Location(file(), span, method.owner().binaryName(), name);
    }
}
