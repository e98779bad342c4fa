package dev.redlint.summary.database;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import java.io.StringReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The MyBatis mapper files beside the sources, read when first needed. */
public final class MapperFiles {
    private final ResourceTexts resources;
    private final Map<String, Map<String, String>> mappers = new HashMap<>();
    private final Set<String> searched = new HashSet<>();
    private @Nullable Map<SourceFile, String> mapperFiles;

    public MapperFiles(ResourceTexts resources) {
        this.resources = resources;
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
            for (SourceFile file : resources.files()) {
                String text = file.name().toLowerCase(Locale.ROOT).endsWith(".xml") ? resources.read(file) : "";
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
            resources.problems().add(new Problem(file, line, "cannot be parsed as a MyBatis mapper"));
        }
    }
}
