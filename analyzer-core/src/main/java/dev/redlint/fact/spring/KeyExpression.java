package dev.redlint.fact.spring;

import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The expression, in Spring's expression language, that an annotation computes its key with. */
public record KeyExpression(String text) {
    private static final Pattern LITERAL = Pattern.compile("'[^']*'|\"[^\"]*\"");
    private static final Pattern VARIABLE = Pattern.compile("#([\\p{L}_$][\\p{L}\\d_$]*+)(?!\\s*\\()");
    private static final Pattern ARGUMENT = Pattern.compile("\\bargs\\b(?:\\[(\\d{1,3})])?");
    private static final Pattern PREFIX = Pattern.compile("\\s*'([^'*]*)'\\s*(?:$|\\+|\\.concat)");

    public static KeyExpression of(CacheOperation operation) {
        return new KeyExpression(operation.key());
    }

    /** Whether the annotation has one, and all its text is known. */
    public boolean isKnown() {
        return !text.isBlank() && !text.contains("*") && !text.contains("${");
    }

    /** The literal text that every key starts with. */
    public String prefix() {
        Matcher prefix = PREFIX.matcher(text);
        return prefix.lookingAt() ? prefix.group(1) : "";
    }

    /** The names after a {@code #}, but for the two that the language itself defines. */
    public List<String> variables() {
        return VARIABLE.matcher(code())
                .results()
                .map(each -> each.group(1))
                .filter(name -> !name.equals("root") && !name.equals("this"))
                .distinct()
                .toList();
    }

    /** The index of the parameter that a variable stands for; -1 for none. */
    public static int parameter(String variable, MethodDecl method) {
        for (int i = 0; i < method.parameters().size(); i++) {
            if (variable.equals(method.parameters().get(i).name())
                    || variable.equals("p" + i)
                    || variable.equals("a" + i)) {
                return i;
            }
        }
        return -1;
    }

    /** Whether the parameter at an index goes into the key, in whichever way. */
    public boolean uses(MethodDecl method, int index) {
        return variables().stream().anyMatch(variable -> parameter(variable, method) == index)
                || ARGUMENT.matcher(code())
                        .results()
                        .anyMatch(each -> each.group(1) == null || Integer.parseInt(each.group(1)) == index);
    }

    private String code() {
        return LITERAL.matcher(text).replaceAll("''");
    }

    /** Whether it gives a variable of its own a value. */
    public boolean assigns() {
        return code().matches("(?s).*#\\w+\\s*=(?!=).*");
    }
}
