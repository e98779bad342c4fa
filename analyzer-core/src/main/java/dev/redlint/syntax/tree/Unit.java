package dev.redlint.syntax.tree;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One parsed file. The parser fills its lists; nothing changes them later. */
public final class Unit {
    /** An import; {@code name} has no {@code .*}. */
    public record Import(String name, boolean isStatic, boolean wildcard) {
        public boolean brings(String simpleName) {
            int dot = name.length() - simpleName.length() - 1;
            return !wildcard && dot > 0 && name.charAt(dot) == '.' && name.endsWith(simpleName);
        }
    }

    private final SourceFile file;
    private final String packageName;
    private final List<Import> imports;
    private final List<TypeDecl> types = new ArrayList<>();
    private final List<Suppression> suppressions = new ArrayList<>();
    /** Bodies that are parsed late add to it, on any thread. */
    private final List<Problem> problems = Collections.synchronizedList(new ArrayList<>());

    public Unit(SourceFile file, String packageName, List<Import> imports) {
        this.file = file;
        this.packageName = packageName;
        this.imports = imports;
    }

    public SourceFile file() {
        return file;
    }

    public String packageName() {
        return packageName;
    }

    public List<Import> imports() {
        return imports;
    }

    /** Every named type, nested and local ones too. */
    public List<TypeDecl> types() {
        return types;
    }

    public List<Suppression> suppressions() {
        return suppressions;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Every method of a named type, and every field's initializer. */
    public List<MethodDecl> methods() {
        List<MethodDecl> methods = new ArrayList<>();
        for (TypeDecl type : types) {
            for (FieldDecl field : type.fields().values()) {
                if (field.initializer() != null) {
                    methods.add(field.initializer());
                }
            }
            methods.addAll(type.methods());
        }
        return methods;
    }
}
