package dev.redlint.syntax.parse;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.PatternExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the expressions of one method or lambda. */
final class ExpressionLowering {
    private static final Expr UNKNOWN = new Expr.Operator("?", List.of());

    private final CodeLowering code;

    ExpressionLowering(CodeLowering code) {
        this.code = code;
    }

    Expr lower(Expression node) {
        if (node instanceof NameExpr name) {
            return new Expr.Name(name.getNameAsString());
        } else if (node instanceof MethodCallExpr call) {
            code.noteCall(call.getNameAsString());
            Expr target = call.hasScope() ? lower(call.getScope().orElseThrow()) : null;
            if (target instanceof Expr.Name variable) {
                code.noteCallOn(variable.name(), call.getNameAsString());
            }
            return new Expr.Call(target, call.getNameAsString(), lowerAll(call.getArguments()), Syntax.span(call));
        } else if (node instanceof LiteralExpr literal) {
            return literal(literal);
        } else if (node instanceof FieldAccessExpr access) {
            return new Expr.Select(lower(access.getScope()), access.getNameAsString());
        } else if (node instanceof BinaryExpr binary) {
            return operator(binary.getOperator().asString(), lower(binary.getLeft()), lower(binary.getRight()));
        } else if (node instanceof ThisExpr self) {
            return new Expr.This(
                    self.getTypeName().isPresent() ? self.getTypeName().get().getIdentifier() : null);
        } else if (node instanceof ObjectCreationExpr creation) {
            return creation(creation);
        } else if (node instanceof AssignExpr assignment) {
            return assignment(assignment);
        } else if (node instanceof UnaryExpr unary) {
            return unary(unary);
        } else if (node instanceof EnclosedExpr enclosed) {
            return lower(enclosed.getInner());
        } else if (node instanceof LambdaExpr lambda) {
            return lambda(lambda);
        } else if (node instanceof MethodReferenceExpr reference) {
            return reference(reference);
        } else if (node instanceof CastExpr cast) {
            return new Expr.Cast(Syntax.type(cast.getType()), lower(cast.getExpression()));
        } else if (node instanceof ConditionalExpr choice) {
            return new Expr.Conditional(
                    lower(choice.getCondition()), lower(choice.getThenExpr()), lower(choice.getElseExpr()));
        } else if (node instanceof ClassExpr literal) {
            return new Expr.ClassLiteral(Syntax.type(literal.getType()));
        } else if (node instanceof InstanceOfExpr test) {
            List<Variable> bindings =
                    test.getPattern().isPresent() ? bindings(test.getPattern().get()) : List.of();
            return new Expr.InstanceOf(lower(test.getExpression()), bindings);
        } else if (node instanceof SwitchExpr choice) {
            return new Expr.Switch(code.cases(choice, Stmt.JumpKind.YIELD));
        }
        return node instanceof SuperExpr ? new Expr.Super() : array(node);
    }

    List<Expr> lowerAll(List<Expression> nodes) {
        List<Expr> lowered = new ArrayList<>(nodes.size());
        for (Expression node : nodes) {
            lowered.add(lower(node));
        }
        return lowered;
    }

    /** Lowers {@code this(..)} or {@code super(..)}. */
    Expr delegation(ExplicitConstructorInvocationStmt node) {
        TypeDecl owner = code.method().owner();
        code.noteCall(
                node.isThis() || owner.supertypes().isEmpty()
                        ? owner.name()
                        : owner.supertypes().get(0).simpleName());
        Expr target = node.isThis() ? new Expr.This(null) : new Expr.Super();
        return new Expr.Call(target, MethodDecl.CONSTRUCTOR, lowerAll(node.getArguments()), Syntax.span(node));
    }

    /** The variables of a pattern. A record pattern's come after an unnamed one that stands for the whole. */
    static List<Variable> bindings(PatternExpr pattern) {
        List<Variable> bindings = new ArrayList<>();
        if (!(pattern instanceof TypePatternExpr)) {
            bindings.add(new Variable("_", Syntax.type(pattern.getType())));
        }
        for (TypePatternExpr each : pattern.findAll(TypePatternExpr.class)) {
            bindings.add(new Variable(each.getNameAsString(), Syntax.type(each.getType())));
        }
        return bindings;
    }

    private Expr creation(ObjectCreationExpr node) {
        TypeRef type = Syntax.type(node.getType());
        code.noteCall(type.simpleName());
        TypeDecl body = node.getAnonymousClassBody().isPresent()
                ? DeclarationLowering.anonymous(
                        type, node.getAnonymousClassBody().get(), code)
                : null;
        return new Expr.New(type, lowerAll(node.getArguments()), body, Syntax.span(node));
    }

    private Expr array(Expression node) {
        if (node instanceof ArrayAccessExpr access) {
            return operator("[]", lower(access.getName()), lower(access.getIndex()));
        } else if (node instanceof ArrayInitializerExpr elements) {
            return new Expr.NewArray(TypeRef.INFERRED.array(), lowerAll(elements.getValues()), true);
        } else if (node instanceof ArrayCreationExpr creation) {
            ArrayInitializerExpr elements = creation.getInitializer().orElse(null);
            TypeRef type = new TypeRef(
                    Syntax.type(creation.getElementType()).name(),
                    List.of(),
                    creation.getLevels().size());
            return new Expr.NewArray(
                    type, elements == null ? List.of() : lowerAll(elements.getValues()), elements != null);
        }
        return UNKNOWN;
    }

    private Expr assignment(AssignExpr node) {
        Expr target = lower(node.getTarget());
        Expr value = lower(node.getValue());
        BinaryExpr.Operator compound = node.getOperator().toBinaryOperator().orElse(null);
        return assign(target, compound == null ? value : operator(compound.asString(), target, value));
    }

    private Expr unary(UnaryExpr node) {
        Expr operand = lower(node.getExpression());
        return switch (node.getOperator()) {
            case PREFIX_INCREMENT, POSTFIX_INCREMENT -> assign(operand, operator("+", operand, new Expr.Literal(1L)));
            case PREFIX_DECREMENT, POSTFIX_DECREMENT -> assign(operand, operator("-", operand, new Expr.Literal(1L)));
            case MINUS -> operator("-", new Expr.Literal(0L), operand);
            case PLUS -> operand;
            default -> operator(node.getOperator().asString(), operand);
        };
    }

    private Expr assign(Expr target, Expr value) {
        if (target instanceof Expr.Name name) {
            code.noteAssignment(name.name());
        } else if (target instanceof Expr.Select select) {
            code.noteAssignment(select.name());
        }
        return new Expr.Assign(target, value);
    }

    private static Expr operator(String symbol, Expr... operands) {
        return new Expr.Operator(symbol, List.of(operands));
    }

    private Expr lambda(LambdaExpr node) {
        CodeLowering body = function(Syntax.variables(node.getParameters()));
        return new Expr.Lambda(
                node.getBody() instanceof BlockStmt block
                        ? body.block(block)
                        : body.returning(body.expressions()
                                .lower(node.getExpressionBody().orElseThrow())));
    }

    private Expr reference(MethodReferenceExpr node) {
        CodeLowering body = function(List.of());
        Expr target = null;
        String last = "";
        if (node.getScope() instanceof TypeExpr written) {
            // The parser cannot tell a variable from a type here.
            for (String name : Syntax.type(written.getType()).name().split("\\.", -1)) {
                target = target == null ? new Expr.Name(name) : new Expr.Select(target, name);
                last = name;
            }
        }
        boolean constructs = node.getIdentifier().equals("new");
        body.noteCall(constructs ? last : node.getIdentifier());
        return new Expr.Lambda(body.returning(new Expr.Forward(
                target != null ? target : body.expressions().lower(node.getScope()),
                constructs ? MethodDecl.CONSTRUCTOR : node.getIdentifier(),
                Syntax.span(node))));
    }

    private CodeLowering function(List<Variable> parameters) {
        MethodDecl outer = code.method();
        return new CodeLowering(
                new MethodDecl(outer.owner(), Header.plain(MethodDecl.LAMBDA), parameters, TypeRef.INFERRED, outer),
                code);
    }

    private static Expr literal(LiteralExpr node) {
        try {
            Expr literal = new Expr.Literal(value(node));
            // The width decides whether arithmetic overflows.
            return node instanceof LongLiteralExpr ? new Expr.Cast(TypeRef.named("long"), literal) : literal;
        } catch (IllegalArgumentException notRepresentable) {
            return UNKNOWN;
        }
    }

    private static @Nullable Object value(LiteralExpr node) {
        if (node instanceof StringLiteralExpr text) {
            return text.asString();
        } else if (node instanceof IntegerLiteralExpr number) {
            return number.asNumber().longValue();
        } else if (node instanceof BooleanLiteralExpr truth) {
            return truth.getValue();
        } else if (node instanceof LongLiteralExpr number) {
            return number.asNumber().longValue();
        } else if (node instanceof CharLiteralExpr character) {
            return String.valueOf(character.asChar());
        } else if (node instanceof TextBlockLiteralExpr text) {
            return text.asString();
        }
        return node instanceof DoubleLiteralExpr number ? number.asDouble() : null;
    }
}
