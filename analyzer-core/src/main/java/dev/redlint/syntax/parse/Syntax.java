package dev.redlint.syntax.parse;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.WildcardType;
import dev.redlint.project.source.Span;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/** Lowers the pieces that declarations and code share. */
final class Syntax {
    private Syntax() {}

    static Span span(Node node) {
        Range range = node.getRange().orElseThrow();
        return new Span(range.begin.line, range.begin.column, range.end.line, range.end.column + 1);
    }

    static TypeRef type(Type type) {
        if (type instanceof ClassOrInterfaceType named) {
            String name = named.getNameWithScope();
            if (name.equals("var")) {
                return TypeRef.INFERRED;
            }
            List<TypeRef> arguments = named.getTypeArguments().isPresent()
                    ? types(named.getTypeArguments().get())
                    : List.of();
            return new TypeRef(name, arguments, 0);
        }
        if (type instanceof ArrayType array) {
            return type(array.getComponentType()).array();
        }
        if (type instanceof PrimitiveType primitive) {
            return TypeRef.named(primitive.asString());
        }
        if (type instanceof WildcardType wildcard) {
            Type bound =
                    wildcard.getExtendedType().orElse(wildcard.getSuperType().orElse(null));
            return bound == null ? TypeRef.INFERRED : type(bound);
        }
        return type.isVoidType() ? TypeRef.named("void") : TypeRef.INFERRED;
    }

    static List<TypeRef> types(List<? extends Type> types) {
        List<TypeRef> lowered = new ArrayList<>(types.size());
        for (Type type : types) {
            lowered.add(type(type));
        }
        return lowered;
    }

    static Variable variable(Parameter parameter) {
        TypeRef type = type(parameter.getType());
        return new Variable(parameter.getNameAsString(), parameter.isVarArgs() ? type.array() : type);
    }

    static List<Variable> variables(List<Parameter> parameters) {
        List<Variable> lowered = new ArrayList<>(parameters.size());
        for (Parameter parameter : parameters) {
            lowered.add(variable(parameter));
        }
        return lowered;
    }
}
