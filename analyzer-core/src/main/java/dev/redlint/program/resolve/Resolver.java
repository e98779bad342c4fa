package dev.redlint.program.resolve;

import dev.redlint.program.bean.BeanGraph;
import dev.redlint.program.model.Library;
import dev.redlint.syntax.index.Index;
import java.util.List;

/** The parts of resolution for one run. */
public record Resolver(
        Index index, TypeNames names, Hierarchy hierarchy, Overloads overloads, Users users, BeanGraph beans) {

    public static Resolver of(Index index, List<Library> libraries) {
        TypeNames names = new TypeNames(index, libraries);
        Hierarchy hierarchy = new Hierarchy(index, names);
        return new Resolver(
                index, names, hierarchy, new Overloads(hierarchy), new Users(index, hierarchy), new BeanGraph(index));
    }
}
