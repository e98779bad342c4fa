package dev.redlint.syntax.parse;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.PatternExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import dev.redlint.syntax.tree.Code;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.Stmt.JumpKind;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers the statements of one method or lambda. */
final class CodeLowering {
    private final MethodDecl method;
    private final @Nullable CodeLowering enclosing;
    private final Set<String> called = new HashSet<>();
    private final List<String> assigned = new ArrayList<>();
    private final Set<String> calledOnParameters = new HashSet<>();

    CodeLowering(MethodDecl method, @Nullable CodeLowering enclosing) {
        this.method = method;
        this.enclosing = enclosing;
    }

    MethodDecl method() {
        return method;
    }

    ExpressionLowering expressions() {
        return new ExpressionLowering(this);
    }

    void noteCall(String name) {
        called.add(name);
    }

    void noteCallOn(String variable, String name) {
        for (Variable parameter : method.parameters()) {
            if (parameter.type().equals(TypeRef.INFERRED) && parameter.name().equals(variable)) {
                calledOnParameters.add(name);
            }
        }
        if (enclosing != null) {
            enclosing.noteCallOn(variable, name);
        }
    }

    void noteAssignment(String name) {
        assigned.add(name);
    }

    MethodDecl block(BlockStmt body) {
        return define(lower(body));
    }

    /** Leaves the body to be parsed when it is first run. */
    MethodDecl later(Skeleton.Body body) {
        Supplier<Stmt> parser =
                () -> lower(JavaSourceParser.block(body, method.owner().unit()));
        method.define(new Code(parser, body.called(), body.assigned(), Set.of()));
        return method;
    }

    MethodDecl returning(Expr value) {
        return define(new Stmt.Jump(JumpKind.RETURN, null, value));
    }

    private MethodDecl define(Stmt body) {
        method.define(new Code(() -> body, Set.copyOf(called), Set.copyOf(assigned), Set.copyOf(calledOnParameters)));
        if (enclosing != null) {
            enclosing.called.addAll(called);
            enclosing.assigned.addAll(assigned);
        }
        return method;
    }

    private Stmt lower(Statement node) {
        if (node instanceof ExpressionStmt statement) {
            return statement(statement.getExpression());
        } else if (node instanceof BlockStmt block) {
            return new Stmt.Block(lowerAll(block.getStatements()));
        } else if (node instanceof ReturnStmt exit) {
            return jump(JumpKind.RETURN, exit.getExpression().orElse(null));
        } else if (node instanceof IfStmt branch) {
            Stmt otherwise = branch.hasElseBranch() ? lower(branch.getElseStmt().orElseThrow()) : Stmt.EMPTY;
            return new Stmt.If(expressions().lower(branch.getCondition()), lower(branch.getThenStmt()), otherwise);
        } else if (node instanceof ThrowStmt exit) {
            return jump(JumpKind.THROW, exit.getExpression());
        } else if (node instanceof YieldStmt exit) {
            return jump(JumpKind.YIELD, exit.getExpression());
        } else if (node instanceof BreakStmt exit) {
            return new Stmt.Jump(
                    JumpKind.BREAK, exit.getLabel().map(Object::toString).orElse(null), null);
        } else if (node instanceof ContinueStmt) {
            return jump(JumpKind.CONTINUE, null);
        } else if (node instanceof TryStmt attempt) {
            return attempt(attempt);
        } else if (node instanceof SwitchStmt choice) {
            return cases(choice, JumpKind.BREAK);
        } else if (node instanceof LabeledStmt labelled) {
            return new Stmt.Labelled(labelled.getLabel().asString(), lower(labelled.getStatement()));
        } else if (node instanceof SynchronizedStmt guarded) {
            return new Stmt.Block(List.of(statement(guarded.getExpression()), lower(guarded.getBody())));
        } else if (node instanceof ExplicitConstructorInvocationStmt call) {
            return new Stmt.Evaluate(expressions().delegation(call));
        } else if (node instanceof AssertStmt check) {
            return new Stmt.If(expressions().lower(check.getCheck()), Stmt.EMPTY, Stmt.EMPTY);
        } else if (node instanceof LocalClassDeclarationStmt local) {
            DeclarationLowering.named(
                    local.getClassDeclaration(), method.owner().unit(), method.owner());
        } else if (node instanceof LocalRecordDeclarationStmt local) {
            DeclarationLowering.named(
                    local.getRecordDeclaration(), method.owner().unit(), method.owner());
        }
        return loop(node);
    }

    private Stmt loop(Statement node) {
        int mark = assigned.size();
        if (node instanceof ForEachStmt loop) {
            VariableDeclarator element = loop.getVariableDeclarator();
            Variable variable = new Variable(element.getNameAsString(), Syntax.type(element.getType()));
            Expr collection = expressions().lower(loop.getIterable());
            return new Stmt.ForEach(variable, collection, lower(loop.getBody()), assignedSince(mark));
        } else if (node instanceof WhileStmt loop) {
            Expr condition = expressions().lower(loop.getCondition());
            return new Stmt.Loop(condition, lower(loop.getBody()), true, assignedSince(mark));
        } else if (node instanceof DoStmt loop) {
            Expr condition = expressions().lower(loop.getCondition());
            return new Stmt.Loop(condition, lower(loop.getBody()), false, assignedSince(mark));
        } else if (node instanceof ForStmt loop) {
            List<Stmt> whole = statements(loop.getInitialization());
            Expr condition = loop.getCompare().isPresent()
                    ? expressions().lower(loop.getCompare().get())
                    : new Expr.Literal(true);
            Stmt round = new Stmt.Block(List.of(lower(loop.getBody()), new Stmt.Block(statements(loop.getUpdate()))));
            whole.add(new Stmt.Loop(condition, round, true, assignedSince(mark)));
            return new Stmt.Block(whole);
        }
        return Stmt.EMPTY;
    }

    private Set<String> assignedSince(int mark) {
        return Set.copyOf(assigned.subList(mark, assigned.size()));
    }

    private Stmt attempt(TryStmt node) {
        if (node.getResources().isNonEmpty()) {
            noteCall(MethodDecl.CLOSE);
        }
        List<Stmt.Catch> catches = new ArrayList<>();
        for (CatchClause clause : node.getCatchClauses()) {
            catches.add(new Stmt.Catch(Syntax.variable(clause.getParameter()), lower(clause.getBody())));
        }
        Stmt always = node.getFinallyBlock().isPresent()
                ? lower(node.getFinallyBlock().get())
                : null;
        return new Stmt.Try(statements(node.getResources()), lower(node.getTryBlock()), catches, always);
    }

    /** Lowers a switch; {@code exit} is how an arrow case leaves it. */
    Stmt.Switch cases(SwitchNode node, JumpKind exit) {
        List<Stmt.Case> cases = new ArrayList<>();
        for (SwitchEntry entry : node.getEntries()) {
            List<Expr> labels = new ArrayList<>();
            List<Variable> bindings = new ArrayList<>();
            for (Expression label : entry.isDefault() ? List.<Expression>of() : entry.getLabels()) {
                if (label instanceof PatternExpr pattern) {
                    bindings.addAll(ExpressionLowering.bindings(pattern));
                } else {
                    labels.add(expressions().lower(label));
                }
            }
            List<Stmt> body = statements(entry.getGuard().stream().toList());
            if (entry.getType() == SwitchEntry.Type.EXPRESSION && exit == JumpKind.YIELD) {
                body.add(jump(exit, entry.getStatement(0).asExpressionStmt().getExpression()));
            } else {
                body.addAll(lowerAll(entry.getStatements()));
                if (entry.getType() != SwitchEntry.Type.STATEMENT_GROUP) {
                    body.add(jump(exit, null));
                }
            }
            cases.add(new Stmt.Case(labels, bindings, new Stmt.Block(body)));
        }
        return new Stmt.Switch(expressions().lower(node.getSelector()), cases);
    }

    private Stmt jump(JumpKind kind, @Nullable Expression value) {
        return new Stmt.Jump(kind, null, value == null ? null : expressions().lower(value));
    }

    private List<Stmt> lowerAll(List<Statement> nodes) {
        List<Stmt> lowered = new ArrayList<>(nodes.size());
        for (Statement node : nodes) {
            lowered.add(lower(node));
        }
        return lowered;
    }

    private List<Stmt> statements(List<Expression> nodes) {
        List<Stmt> lowered = new ArrayList<>();
        for (Expression node : nodes) {
            lowered.add(statement(node));
        }
        return lowered;
    }

    private Stmt statement(Expression node) {
        if (!(node instanceof VariableDeclarationExpr declaration)) {
            return new Stmt.Evaluate(expressions().lower(node));
        }
        DeclarationLowering.annotations(declaration, method.owner());
        List<Stmt> declared = new ArrayList<>(1);
        for (VariableDeclarator each : declaration.getVariables()) {
            Expr value = each.getInitializer().isPresent()
                    ? expressions().lower(each.getInitializer().get())
                    : null;
            declared.add(new Stmt.Declare(new Variable(each.getNameAsString(), Syntax.type(each.getType())), value));
        }
        return declared.size() == 1 ? declared.get(0) : new Stmt.Group(declared);
    }
}
