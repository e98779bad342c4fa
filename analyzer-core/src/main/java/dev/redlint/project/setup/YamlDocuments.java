package dev.redlint.project.setup;

import dev.redlint.project.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Flattens the documents of a YAML file into dotted names. */
final class YamlDocuments {
    /** Stands in for the first sign of Maven's {@code @name@}, with which no YAML value may start. */
    private static final String FILTER_MARK = "\uE000";

    private static final int MAX_NODES = 200_000;

    private int nodes;

    private YamlDocuments() {}

    static List<List<Definition>> read(String text) throws MalformedFileException {
        LoadSettings settings =
                LoadSettings.builder().setSchema(new CoreSchema()).build();
        YamlDocuments reader = new YamlDocuments();
        List<List<Definition>> documents = new ArrayList<>();
        try {
            for (Node root :
                    new Compose(settings).composeAllFromString(text.replaceAll("@(?=[\\w.-]+@)", FILTER_MARK))) {
                List<Definition> document = new ArrayList<>();
                reader.flatten("", root, root, document);
                documents.add(document);
            }
            return documents;
        } catch (MarkedYamlEngineException e) {
            throw new MalformedFileException(
                    e.getProblemMark().map(Mark::getLine).orElse(0) + 1, "is not valid YAML");
        } catch (YamlEngineException e) {
            throw new MalformedFileException(1, "is not valid YAML: it has a control character or too many aliases");
        } catch (StackOverflowError e) {
            throw new MalformedFileException(1, "is nested too deeply");
        }
    }

    private void flatten(String name, Node start, Node node, List<Definition> into) throws MalformedFileException {
        if (++nodes > MAX_NODES || node.isRecursive()) {
            throw new MalformedFileException(1, "has aliases that expand to more than " + MAX_NODES + " values");
        }
        if (node instanceof ScalarNode scalar) {
            into.add(new Definition(name, scalar.getValue().replace(FILTER_MARK, "@"), span(start, node)));
        } else if (node instanceof SequenceNode list) {
            for (Node item : list.getValue()) {
                flatten(name, item, item, into);
            }
        } else if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode key) {
                    flatten(
                            name.isEmpty() ? key.getValue() : name + "." + key.getValue(),
                            key,
                            entry.getValueNode(),
                            into);
                }
            }
        }
    }

    /** The name, and the value where it follows on the same line. */
    private static Span span(Node name, Node value) {
        Mark start = name.getStartMark().orElseThrow();
        Mark end = value.getEndMark().orElseThrow();
        if (end.getLine() != start.getLine() || end.getColumn() < start.getColumn()) {
            end = name.getEndMark().orElseThrow();
        }
        return new Span(start.getLine() + 1, start.getColumn() + 1, end.getLine() + 1, end.getColumn() + 1);
    }
}
