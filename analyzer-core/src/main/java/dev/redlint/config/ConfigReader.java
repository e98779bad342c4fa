package dev.redlint.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.finding.Severity;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import dev.redlint.rule.RedisVersion;
import dev.redlint.rule.RuleDescription;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads one {@code redlint.yml}. Only this class knows YAML, so a project without the file never loads the library. */
final class ConfigReader {
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final ConfigFiles files;
    private final List<RuleDescription> rules;
    private final Map<String, Integer> lines = new HashMap<>();

    ConfigReader(Path file, ConfigFiles files, List<RuleDescription> rules) {
        this.file = file;
        this.files = files;
        this.rules = rules;
    }

    Layer read() {
        Map<String, Object> values = new HashMap<>();
        List<String> names = Setting.all().stream().map(Setting::name).toList();
        Map<String, Node> entries =
                document().map(root -> entries(root, "setting", names)).orElse(Map.of());
        entries.forEach((name, node) -> {
            if (!isNull(node)) {
                values.put(name, value(Setting.all().get(names.indexOf(name)).shape(), node));
                boolean block = node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
                lines.put(name, line(node.getStartMark()) + (block ? 1 : 0));
            }
        });
        return new Layer(file, values, lines);
    }

    private Optional<Node> document() {
        Optional<String> standIn = files.standIns().getOrDefault(file, Optional.empty());
        try (InputStream in = standIn.isPresent()
                ? new ByteArrayInputStream(standIn.get().getBytes(UTF_8))
                : Files.newInputStream(file)) {
            if (in.available() > MAX_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 1 MiB");
            }
            LoadSettings settings =
                    LoadSettings.builder().setSchema(new CoreSchema()).build();
            return new Compose(settings).composeInputStream(in).filter(root -> !isNull(root));
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        } catch (MarkedYamlEngineException e) {
            String problem = (Objects.toString(e.getContext(), "") + " " + e.getProblem()).strip();
            String hint = problem.contains("alias") ? "; put quotes around a pattern that starts with *" : "";
            throw error(e.getProblemMark(), "not valid YAML: " + problem + hint);
        } catch (YamlEngineException e) {
            throw e.getCause() instanceof IOException cause
                    ? new BadInputException("read " + file, cause)
                    : new BadInputException(file + ": not valid YAML: " + e.getMessage());
        } catch (StackOverflowError e) {
            throw new BadInputException(file + " is nested too deeply; no setting has more than two levels");
        }
    }

    private Object value(Setting.Shape shape, Node node) {
        return switch (shape) {
            case FLAG -> scalar(node, text -> Names.parse(Flag.class, "value", text) == Flag.TRUE);
            case TEXT -> text(node);
            case TEXTS -> list(node, Function.identity());
            case NAMES -> list(node, this::lockable);
            case COMMANDS -> list(node, ConfigReader::command);
            case REGEX -> Optional.of(scalar(node, ConfigReader::regex));
            case DURATION -> scalar(node, ConfigReader::duration);
            case COUNT ->
                scalar(
                        node,
                        text -> Long.valueOf(parts(text, "([1-9][0-9]{0,14})", "a whole number such as 5000")
                                .group(1)));
            case SIZE -> scalar(node, ConfigReader::size);
            case PERCENT ->
                scalar(
                        node,
                        text -> Long.valueOf(parts(text, Setting.PERCENT_PATTERN, "a share such as 80%")
                                .group(1)));
            case RATIO ->
                scalar(
                        node,
                        text -> Double.valueOf(parts(text, "[1-9][0-9]{0,8}(\\.[0-9]+)?", "a ratio such as 1.5")
                                .group()));
            case GLOBS -> list(node, Glob::new);
            case CHARSET -> Optional.of(scalar(node, Names::charset));
            case VERSION -> scalar(node, ConfigReader::version);
            case PRESET -> scalar(node, text -> Names.parse(Preset.class, "preset", text));
            case SEVERITIES -> severities(node);
        };
    }

    private String lockable(String name) {
        List<String> names = Setting.lockable(rules);
        return names.get(Names.indexIn(names, "rule or setting", name));
    }

    private static String command(String text) {
        if (!text.matches("[A-Za-z][\\w.]*( [A-Za-z-]+)?")) {
            throw new BadInputException("expected one command, such as SORT or CONFIG SET");
        }
        return text.toUpperCase(Locale.ROOT);
    }

    private static String regex(String text) {
        try {
            return Pattern.compile(text).pattern();
        } catch (PatternSyntaxException e) {
            throw new BadInputException("not a valid regular expression: " + e.getDescription());
        }
    }

    private static Duration duration(String text) {
        Matcher parts = parts(text, Setting.DURATION_PATTERN, "a time with its unit, such as 500ms or 2s");
        long amount = Long.parseLong(parts.group(1));
        return parts.group(2).equals("s") ? Duration.ofSeconds(amount) : Duration.ofMillis(amount);
    }

    private static Long size(String text) {
        Matcher parts = parts(text, Setting.SIZE_PATTERN, "a size such as 10KB or 1MB");
        int unit = "bkmg".indexOf(Objects.toString(parts.group(2), "b").charAt(0));
        return Long.parseLong(parts.group(1)) << (10 * unit);
    }

    private static Matcher parts(String text, String pattern, String expected) {
        Matcher parts = Pattern.compile(pattern).matcher(text.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new BadInputException("expected " + expected);
        }
        return parts;
    }

    private static RedisVersion version(String text) {
        Matcher parts = parts(text, Setting.VERSION_PATTERN, "a version such as 6.2 or 7.4.1");
        return new RedisVersion(
                Integer.parseInt(parts.group(1)), Integer.parseInt(Objects.toString(parts.group(2), "0")));
    }

    private Map<String, Severity> severities(Node node) {
        Map<String, Severity> severities = new HashMap<>();
        entries(node, "rule", rules.stream().map(RuleDescription::id).toList()).forEach((id, value) -> {
            severities.put(id, scalar(value, text -> Names.parse(Severity.class, "severity", text)));
            lines.put(id, line(value.getStartMark()));
        });
        return severities;
    }

    private Map<String, Node> entries(Node node, String kind, List<String> names) {
        if (!(node instanceof MappingNode mapping)) {
            throw error(node.getStartMark(), "expected lines of the form \"" + kind + ": value\"");
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            Node key = entry.getKeyNode();
            String name = text(key);
            if (!names.contains(name)) {
                throw error(key.getStartMark(), Names.unknown(kind, name, names));
            }
            if (entries.put(name, entry.getValueNode()) != null) {
                throw error(key.getStartMark(), "\"" + name + "\" is set twice");
            }
        }
        return entries;
    }

    private <T> List<T> list(Node node, Function<String, T> parser) {
        List<Node> items = node instanceof SequenceNode sequence ? sequence.getValue() : List.of(node);
        return items.stream().map(item -> scalar(item, parser)).toList();
    }

    private <T> T scalar(Node node, Function<String, T> parser) {
        String text = text(node).strip();
        if (text.isEmpty()) {
            throw error(node.getStartMark(), "a value is missing");
        }
        try {
            return parser.apply(text);
        } catch (BadInputException e) {
            throw error(node.getStartMark(), String.valueOf(e.getMessage()));
        }
    }

    private String text(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(node.getStartMark(), "expected one value; put quotes around text with a colon or a bracket");
    }

    private static boolean isNull(Node node) {
        return node.getTag().equals(Tag.NULL);
    }

    private BadInputException error(Optional<Mark> mark, String message) {
        return new BadInputException(file + ":" + line(mark) + ": " + message);
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    private enum Flag {
        TRUE,
        FALSE
    }
}
