package dev.redlint.syntax.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.DataKey;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithName;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Span;
import dev.redlint.syntax.tree.Unit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file into a {@link Unit}. JavaParser's own tree weighs 3 KB a line, so it is dropped at once. */
public final class JavaSourceParser {
    /** A tree of more would take over a gigabyte. */
    static final int MAX_CHARACTERS = 10_000_000;

    /** Below this, cutting out the bodies saves next to nothing. */
    private static final int MIN_CHARACTERS_TO_CUT = 2000;

    private static final DataKey<Skeleton> SKELETON = new DataKey<>() {};

    private JavaSourceParser() {}

    /** Loads the parser's classes, which takes longer than to parse a small project. */
    public static void warmUp() {
        String text =
                "import b.B; @C(\"c\") class A<T> extends B { int n = 1; T f(T t) { if (n > 0) g(x -> x.y()); return t; } }";
        Path path = Path.of("A.java");
        parseWhole(new SourceFile(path, "A.java", new SourceModule(".", path, Set.of()), UTF_8), text, false);
    }

    /** With {@code eagerly}, parses the bodies at once, as suits a file whose methods are all needed. */
    public static Unit parse(SourceFile file, boolean hasSuppressions, boolean eagerly) {
        String text = file.text();
        if (text.length() > MAX_CHARACTERS) {
            return failed(file, "is longer than the limit of 10 million characters; exclude it if it is generated");
        }
        try {
            boolean whole = hasSuppressions || eagerly || text.length() < MIN_CHARACTERS_TO_CUT;
            Unit declarations = whole ? null : parseDeclarations(file, text);
            return declarations != null ? declarations : parseWhole(file, text, hasSuppressions);
        } catch (StackOverflowError tooDeep) {
            return failed(file, "is nested too deeply to parse");
        }
    }

    /** Null where that fails, so that the error comes from the text as it is. */
    private static @Nullable Unit parseDeclarations(SourceFile file, String text) {
        Skeleton skeleton = new Skeleton(text);
        ParseResult<CompilationUnit> result = syntaxTree(skeleton.text());
        if (!result.isSuccessful()) {
            return null;
        }
        CompilationUnit tree = result.getResult().orElseThrow();
        tree.setData(SKELETON, skeleton);
        return lower(file, tree, skeleton.imports());
    }

    private static Unit parseWhole(SourceFile file, String text, boolean hasSuppressions) {
        ParseResult<CompilationUnit> result = syntaxTree(text);
        if (!result.isSuccessful()) {
            String plain = ParserGaps.workAround(text);
            result = plain.equals(text) ? result : syntaxTree(plain);
        }
        CompilationUnit tree = result.getResult().orElseGet(CompilationUnit::new);
        List<Unit.Import> imports = new ArrayList<>();
        for (ImportDeclaration each : tree.getImports()) {
            imports.add(new Unit.Import(each.getNameAsString(), each.isStatic(), each.isAsterisk()));
        }
        Unit unit = lower(file, tree, imports);
        if (hasSuppressions && !unit.types().isEmpty()) {
            Suppressions.fromComments(tree, unit);
        }
        if (!result.isSuccessful()) {
            unit.problems().add(describe(result.getProblem(0), file, text));
        }
        return unit;
    }

    private static Unit lower(SourceFile file, CompilationUnit tree, List<Unit.Import> imports) {
        Unit unit = new Unit(
                file,
                tree.getPackageDeclaration().map(NodeWithName::getNameAsString).orElse(""),
                imports);
        for (TypeDeclaration<?> type : tree.getTypes()) {
            DeclarationLowering.named(type, unit, null);
        }
        return unit;
    }

    /** The body that was cut out of a pair of empty braces. */
    static Skeleton.@Nullable Body cutFrom(BlockStmt braces) {
        Span place = Syntax.span(braces);
        return braces.findRootNode()
                .findData(SKELETON)
                .map(skeleton -> skeleton.bodyAt(place.line(), place.column()))
                .orElse(null);
    }

    /** Parses a body at its own line and column, and tells the unit where that fails. */
    static BlockStmt block(Skeleton.Body body, Unit unit) {
        String text = Skeleton.placed(body.text(), body.line(), body.column());
        ParseResult<BlockStmt> result = blockTree(text);
        if (!result.isSuccessful()) {
            String plain = ParserGaps.workAround(text);
            result = plain.equals(text) ? result : blockTree(plain);
        }
        if (!result.isSuccessful()) {
            unit.problems().add(describe(result.getProblem(0), unit.file(), text));
        }
        return result.getResult().orElseGet(BlockStmt::new);
    }

    /** JavaParser's tree of any Java from 8 to 25, without the passes that only validate or attach comments. */
    public static ParseResult<CompilationUnit> syntaxTree(String text) {
        JavaParser parser = parser();
        if (text.contains("\\u")) {
            // The first of the usual passes decodes Unicode escapes.
            parser.getParserConfiguration()
                    .getProcessors()
                    .add(new ParserConfiguration()
                            .setPreprocessUnicodeEscapes(true)
                            .getProcessors()
                            .get(0));
        }
        return NestedLambdas.parse(text, parser::parse, JavaSourceParser::blockTree);
    }

    private static ParseResult<BlockStmt> blockTree(String text) {
        return NestedLambdas.parse(text, parser()::parseBlock, JavaSourceParser::blockTree);
    }

    private static JavaParser parser() {
        ParserConfiguration configuration = new ParserConfiguration().setLanguageLevel(LanguageLevel.JAVA_25);
        configuration.getProcessors().clear();
        return new JavaParser(configuration);
    }

    private static Problem describe(com.github.javaparser.Problem problem, SourceFile file, String text) {
        Matcher lexical = Pattern.compile("^Lexical error at line (\\d+)").matcher(problem.getMessage());
        int line = lexical.find() ? Integer.parseInt(lexical.group(1)) : line(problem);
        String cause = problem.getMessage().lines().findFirst().orElse("").replaceFirst(", expected one of.*", "");
        String hint = text.indexOf('\uFFFD') < 0 && text.indexOf('\0') < 0
                ? ""
                : "; the file is not valid " + file.charset().name()
                        + ", so name its charset with `encoding` in redlint.yml, --encoding or the build's source encoding";
        return new Problem(file, line, "cannot be parsed: " + cause + hint);
    }

    /** The parser locates a problem at the last token that it accepted. */
    private static int line(com.github.javaparser.Problem problem) {
        return problem.getLocation()
                .flatMap(tokens -> tokens.getBegin().getRange())
                .map(range -> range.begin.line)
                .orElse(1);
    }

    private static Unit failed(SourceFile file, String message) {
        Unit unit = new Unit(file, "", List.of());
        unit.problems().add(new Problem(file, 1, message));
        return unit;
    }
}
