package dev.redlint.summary.eval;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.lua.LuaCall;
import dev.redlint.summary.lua.LuaScript;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The Lua scripts and MyBatis mapper files beside the sources, read when first needed. */
final class Resources {
    private final List<SourceFile> files;
    private final Map<String, List<LuaCall>> scripts = new HashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> mappers = new HashMap<>();
    private final Set<String> searched = new HashSet<>();
    private @Nullable Map<SourceFile, String> mapperFiles;

    Resources(List<SourceFile> files) {
        this.files = files;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** The commands of the first script among the sources of a value: its text, or the name of its file. */
    List<LuaCall> script(List<Value> sources, SourceFile user) {
        for (Value source : sources) {
            String text = source instanceof Text template ? withUnknownNames(template) : Constant.string(source);
            SourceFile file =
                    text != null && text.toLowerCase(Locale.ROOT).endsWith(".lua") ? nearest(text, user) : null;
            String script = file != null ? read(file) : text;
            if (script != null && (file != null || script.contains("redis.") || script.contains("server."))) {
                return scripts.computeIfAbsent(script, LuaScript::calls);
            }
        }
        return List.of();
    }

    private static String withUnknownNames(Text template) {
        StringBuilder text = new StringBuilder();
        for (Value part : template.parts()) {
            text.append(part instanceof Constant constant ? constant.value() : "unknown");
        }
        return text.toString();
    }

    private @Nullable SourceFile nearest(String location, SourceFile user) {
        String path = "/" + location.replaceFirst("^(classpath\\*?:)?/*", "");
        SourceFile found = null;
        for (SourceFile file : files) {
            if (("/" + file.name()).endsWith(path)
                    && (found == null || file.module().equals(user.module()))) {
                found = file;
            }
        }
        return found;
    }

    /** The kind of each statement of a mapper, such as {@code update}, by its id; null where it has no file. */
    @Nullable
    Map<String, String> statements(String mapper) {
        if (searched.add(mapper)) {
            mapperFiles().forEach((file, text) -> {
                if (text.contains(mapper)) {
                    readMapper(file, text.strip());
                }
            });
        }
        return mappers.get(mapper);
    }

    boolean hasMappers() {
        return !mapperFiles().isEmpty();
    }

    private Map<SourceFile, String> mapperFiles() {
        if (mapperFiles == null) {
            mapperFiles = new LinkedHashMap<>();
            for (SourceFile file : files) {
                String text = file.name().toLowerCase(Locale.ROOT).endsWith(".xml") ? read(file) : "";
                if (text.contains("<mapper")) {
                    mapperFiles.put(file, text);
                }
            }
        }
        return mapperFiles;
    }

    private void readMapper(SourceFile file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        Map<String, String> statements = new HashMap<>();
        try {
            for (XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
                    xml.hasNext();
                    xml.next()) {
                String tag = xml.isStartElement() ? xml.getLocalName() : "";
                if (tag.equals("mapper") && xml.getAttributeValue(null, "namespace") != null) {
                    statements = mappers.computeIfAbsent(
                            xml.getAttributeValue(null, "namespace"), unused -> new HashMap<>());
                } else if (Set.of("select", "insert", "update", "delete").contains(tag)) {
                    statements.put(xml.getAttributeValue(null, "id"), tag);
                }
            }
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            problems.add(new Problem(file, line, "cannot be parsed as a MyBatis mapper"));
        }
    }

    private String read(SourceFile file) {
        try {
            return file.text();
        } catch (UncheckedIOException e) {
            problems.add(new Problem(file, 1, "cannot be read: " + e.getCause()));
            return "";
        }
    }
}
