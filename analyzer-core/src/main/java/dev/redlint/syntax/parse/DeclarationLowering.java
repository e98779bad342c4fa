package dev.redlint.syntax.parse;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.type.TypeParameter;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeDecl.Kind;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers one type and its members. */
final class DeclarationLowering {
    private final TypeDecl type;
    /** The code that holds an anonymous class. */
    private final @Nullable CodeLowering enclosing;

    private DeclarationLowering(TypeDecl type, @Nullable CodeLowering enclosing) {
        this.type = type;
        this.enclosing = enclosing;
    }

    static void named(TypeDeclaration<?> node, Unit unit, @Nullable TypeDecl outer) {
        List<TypeRef> supertypes = new ArrayList<>();
        Kind kind = node instanceof EnumDeclaration ? Kind.ENUM : Kind.CLASS;
        String name = node.getNameAsString();
        if (node instanceof ClassOrInterfaceDeclaration declaration) {
            supertypes.addAll(Syntax.types(declaration.getExtendedTypes()));
            kind = declaration.isInterface() ? Kind.INTERFACE : kind;
            if (declaration.isCompact()) {
                name = unit.file().name().replaceAll(".*/|\\.java$", "");
            }
        }
        if (node instanceof NodeWithImplements<?> implementing) {
            supertypes.addAll(Syntax.types(implementing.getImplementedTypes()));
        }
        TypeDecl scope = outer != null ? outer : new TypeDecl(unit, null, kind, Header.plain(name), List.of());
        TypeDecl type = new TypeDecl(unit, outer, kind, header(node, name, scope), supertypes);
        unit.types().add(type);
        if (outer != null) {
            outer.nested().put(name, type);
        }
        DeclarationLowering lowering = new DeclarationLowering(type, null);
        if (node instanceof EnumDeclaration enumeration) {
            for (EnumConstantDeclaration constant : enumeration.getEntries()) {
                lowering.constant(constant);
            }
        } else if (node instanceof RecordDeclaration record) {
            for (Parameter component : record.getParameters()) {
                Variable variable = Syntax.variable(component);
                lowering.add(Header.plain(variable.name(), Modifier.FINAL), variable.type(), null);
            }
        }
        lowering.members(node.getMembers());
    }

    static TypeDecl anonymous(TypeRef supertype, List<BodyDeclaration<?>> members, CodeLowering enclosing) {
        TypeDecl outer = enclosing.method().owner();
        TypeDecl type = new TypeDecl(outer.unit(), outer, Kind.ANONYMOUS, Header.plain(""), List.of(supertype));
        new DeclarationLowering(type, enclosing).members(members);
        return type;
    }

    private void members(List<BodyDeclaration<?>> members) {
        for (BodyDeclaration<?> member : members) {
            if (member instanceof FieldDeclaration field) {
                field(field);
            } else if (member instanceof MethodDeclaration method) {
                callable(
                        method,
                        method.getNameAsString(),
                        Syntax.type(method.getType()),
                        method.getBody().orElse(null));
            } else if (member instanceof ConstructorDeclaration constructor) {
                callable(constructor, MethodDecl.CONSTRUCTOR, TypeRef.named(type.name()), constructor.getBody());
            } else if (member instanceof InitializerDeclaration block) {
                type.methods().add(initializer(block.isStatic()).block(block.getBody()));
            } else if (member instanceof CompactConstructorDeclaration compact) {
                type.methods().add(initializer(false).block(compact.getBody()));
            } else if (member instanceof TypeDeclaration<?> nested) {
                named(nested, type.unit(), type);
            }
        }
    }

    private void callable(CallableDeclaration<?> node, String name, TypeRef returns, @Nullable BlockStmt body) {
        CodeLowering code = code(header(node, name, type), Syntax.variables(node.getParameters()), returns);
        code.method().startAt(Syntax.span(node.getName()).line());
        Skeleton.Body cut = body == null || enclosing != null ? null : JavaSourceParser.cutFrom(body);
        type.methods().add(body == null ? code.method() : cut == null ? code.block(body) : code.later(cut));
    }

    private void field(FieldDeclaration node) {
        Header shared = header(node, "", type);
        Set<Modifier> modifiers =
                type.kind() == Kind.INTERFACE ? Set.of(Modifier.STATIC, Modifier.FINAL) : shared.modifiers();
        for (VariableDeclarator variable : node.getVariables()) {
            MethodDecl initializer = null;
            if (variable.getInitializer().isPresent()) {
                CodeLowering code = initializer(modifiers.contains(Modifier.STATIC));
                initializer = code.returning(
                        code.expressions().lower(variable.getInitializer().get()));
            }
            Header header = new Header(variable.getNameAsString(), modifiers, shared.annotations(), Map.of());
            add(header, Syntax.type(variable.getType()), initializer);
        }
    }

    private void constant(EnumConstantDeclaration node) {
        TypeRef self = TypeRef.named(type.name());
        CodeLowering code = initializer(true);
        TypeDecl body = node.getClassBody().isEmpty() ? null : constantBody(node);
        Expr creation = new Expr.New(self, code.expressions().lowerAll(node.getArguments()), body, Syntax.span(node));
        Header header = Header.plain(node.getNameAsString(), Modifier.STATIC, Modifier.FINAL, Modifier.CONSTANT);
        add(header, self, code.returning(creation));
    }

    private void add(Header header, TypeRef fieldType, @Nullable MethodDecl initializer) {
        type.fields().put(header.name(), new FieldDecl(type, header, fieldType, initializer));
    }

    private CodeLowering initializer(boolean isStatic) {
        Header header = isStatic
                ? Header.plain(MethodDecl.STATIC_INITIALIZER, Modifier.STATIC)
                : Header.plain(MethodDecl.INSTANCE_INITIALIZER);
        return code(header, List.of(), TypeRef.INFERRED);
    }

    private CodeLowering code(Header header, List<Variable> parameters, TypeRef returns) {
        MethodDecl outer = enclosing == null ? null : enclosing.method();
        return new CodeLowering(new MethodDecl(type, header, parameters, returns, outer), enclosing);
    }

    private static Header header(Node node, String name, TypeDecl scope) {
        Map<String, TypeRef> typeParameters = Map.of();
        if (node instanceof NodeWithTypeParameters<?> generic && generic.isGeneric()) {
            typeParameters = new LinkedHashMap<>();
            for (TypeParameter parameter : generic.getTypeParameters()) {
                List<TypeRef> bounds = Syntax.types(parameter.getTypeBound());
                typeParameters.put(parameter.getNameAsString(), bounds.isEmpty() ? TypeRef.INFERRED : bounds.get(0));
            }
        }
        return new Header(name, modifiers(node), annotations(node, scope), typeParameters);
    }

    private static Set<Modifier> modifiers(Node node) {
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        for (com.github.javaparser.ast.Modifier modifier : ((NodeWithModifiers<?>) node).getModifiers()) {
            switch (modifier.getKeyword()) {
                case PUBLIC -> modifiers.add(Modifier.PUBLIC);
                case PRIVATE -> modifiers.add(Modifier.PRIVATE);
                case STATIC -> modifiers.add(Modifier.STATIC);
                case FINAL -> modifiers.add(Modifier.FINAL);
                case ABSTRACT -> modifiers.add(Modifier.ABSTRACT);
                default -> {}
            }
        }
        if (node instanceof CallableDeclaration<?> callable && callable.isVariableArityMethod()) {
            modifiers.add(Modifier.VARARGS);
        }
        return modifiers;
    }

    /** Lowers a declaration's annotations, and records the suppressions among them. */
    static List<Annotation> annotations(Node declaration, TypeDecl scope) {
        List<AnnotationExpr> nodes = new ArrayList<>(((NodeWithAnnotations<?>) declaration).getAnnotations());
        if (nodes.isEmpty()) {
            return List.of();
        }
        ExpressionLowering expressions =
                new DeclarationLowering(scope, null).initializer(true).expressions();
        List<Annotation> annotations = new ArrayList<>(nodes.size());
        for (int i = 0; i < nodes.size(); i++) {
            AnnotationExpr node = nodes.get(i);
            Map<String, Expr> members = new HashMap<>();
            if (node instanceof SingleMemberAnnotationExpr single) {
                members.put("value", expressions.lower(single.getMemberValue()));
            } else if (node instanceof NormalAnnotationExpr normal) {
                for (MemberValuePair pair : normal.getPairs()) {
                    members.put(pair.getNameAsString(), expressions.lower(pair.getValue()));
                }
            }
            Annotation annotation = new Annotation(node.getName().getIdentifier(), members, Syntax.span(node));
            Suppressions.fromAnnotation(annotation, declaration, scope.unit());
            annotations.add(annotation);
            if (annotation.name().equals("Caching")) {
                // It only groups others.
                List<AnnotationExpr> grouped = node.findAll(AnnotationExpr.class);
                nodes.addAll(grouped.subList(1, grouped.size()));
            }
        }
        return annotations;
    }

    /** A subclass of the enum. Unlike an anonymous class it captures nothing, and its methods are called like any. */
    private TypeDecl constantBody(EnumConstantDeclaration node) {
        TypeDecl body = new TypeDecl(
                type.unit(),
                type,
                Kind.CONSTANT,
                Header.plain(node.getNameAsString()),
                List.of(TypeRef.named(type.name())));
        type.unit().types().add(body);
        new DeclarationLowering(body, null).members(node.getClassBody());
        return body;
    }
}
