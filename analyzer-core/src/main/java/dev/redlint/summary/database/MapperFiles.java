package dev.redlint.summary.database;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.tree.TypeDecl;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The MyBatis mapper files beside the sources. Each is parsed when first needed. Threads may share it. */
public final class MapperFiles {
    private static final Pattern NAMESPACE = Pattern.compile("<mapper\\s[^>]*?namespace\\s*=\\s*[\"']([^\"']+)");
    private static final Pattern INCLUDE = Pattern.compile("\0([^\0]*)\0");
    private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{[^}]*}");
    private static final Set<String> STATEMENTS = Set.of("select", "insert", "update", "delete", "sql");

    private record MapperFile(SourceFile file, String text) {}

    private final ResourceTexts resources;
    private final Map<String, Map<String, String>> statements = new HashMap<>();
    private @Nullable Map<String, List<MapperFile>> files;

    public MapperFiles(ResourceTexts resources) {
        this.resources = resources;
    }

    synchronized Set<String> namespaces() {
        return files().keySet();
    }

    /** The namespaces whose files have the text, in lower or in upper case. */
    synchronized List<String> namespacesMentioning(String word) {
        String upper = word.toUpperCase(Locale.ROOT);
        List<String> found = new ArrayList<>();
        files().forEach((namespace, own) -> {
            if (own.stream().anyMatch(file -> file.text.contains(word) || file.text.contains(upper))) {
                found.add(namespace);
            }
        });
        return found;
    }

    /** A statement's SQL, with all its optional parts, and {@code *} for what is not known. */
    synchronized @Nullable String sql(String namespace, String id) {
        return sql(namespace, id, 0);
    }

    private @Nullable String sql(String namespace, String id, int depth) {
        String text = statements.computeIfAbsent(namespace, this::read).get(id);
        return text == null
                ? null
                : INCLUDE.matcher(text).replaceAll(include -> {
                    String reference = include.group(1);
                    int dot = reference.lastIndexOf('.');
                    String fragment = depth == Limit.NESTED_INCLUDES.size()
                            ? null
                            : sql(
                                    dot < 0 ? namespace : reference.substring(0, dot),
                                    reference.substring(dot + 1),
                                    depth + 1);
                    return Matcher.quoteReplacement(fragment == null ? " * " : fragment);
                });
    }

    private Map<String, List<MapperFile>> files() {
        if (files == null) {
            files = new TreeMap<>();
            for (SourceFile file : resources.files()) {
                String text = file.name().toLowerCase(Locale.ROOT).endsWith(".xml") ? resources.read(file) : "";
                int start = text.indexOf("<mapper");
                Matcher namespace = NAMESPACE.matcher(text);
                if (start >= 0 && namespace.find(start)) {
                    files.computeIfAbsent(namespace.group(1), unused -> new ArrayList<>())
                            .add(new MapperFile(file, text));
                }
            }
        }
        return files;
    }

    private Map<String, String> read(String namespace) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        Map<String, String> found = new HashMap<>();
        for (MapperFile mapper : files().getOrDefault(namespace, List.of())) {
            try {
                for (XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(mapper.text.strip()));
                        xml.hasNext();
                        xml.next()) {
                    if (xml.isStartElement() && STATEMENTS.contains(xml.getLocalName())) {
                        found.put(attribute(xml, "id"), text(xml));
                    }
                }
            } catch (XMLStreamException e) {
                int line = e.getLocation() == null
                        ? 1
                        : Math.max(1, e.getLocation().getLineNumber());
                resources.problems().add(new Problem(mapper.file, line, "cannot be parsed as a MyBatis mapper"));
            }
        }
        return found;
    }

    /** The text up to the element's end, with the keywords that its tags stand for. An include stands between NULs. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        boolean selectsKey = false;
        for (int open = 1; open > 0; ) {
            xml.next();
            open += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
            if (xml.hasName() && xml.getLocalName().equals("selectKey")) {
                selectsKey = xml.isStartElement();
            } else if (xml.isStartElement()) {
                text.append(' ').append(keyword(xml)).append(' ');
            } else if (xml.isCharacters() && !selectsKey) {
                text.append(xml.getText());
            }
        }
        return SUBSTITUTION.matcher(text).replaceAll("*");
    }

    private static String keyword(XMLStreamReader tag) {
        return switch (tag.getLocalName()) {
            case "set", "where" -> tag.getLocalName();
            case "include" -> "\0" + attribute(tag, "refid") + "\0";
            default -> attribute(tag, "prefix");
        };
    }

    private static String attribute(XMLStreamReader tag, String name) {
        return Objects.requireNonNullElse(tag.getAttributeValue(null, name), "");
    }

    /** The SQL of an annotation, which may be a script with the tags of a mapper file. */
    static String script(String text) {
        return SUBSTITUTION.matcher(text).replaceAll("*").replaceAll("<(set|where)>|</?[a-z]+(?:\\s[^>]*)?>", " $1 ");
    }

    /** The SQL of an interface's method; empty where no file has it. */
    String sql(TypeDecl mapper, String method) {
        String sql = sql(mapper.binaryName(), method);
        return sql != null ? sql : Objects.requireNonNullElse(sql(mapper.qualifiedName(), method), "");
    }
}
