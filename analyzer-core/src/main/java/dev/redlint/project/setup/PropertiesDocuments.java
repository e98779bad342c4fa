package dev.redlint.project.setup;

import dev.redlint.project.source.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Reads a {@code .properties} file one logical line at a time, because {@link Properties} keeps no line numbers. */
final class PropertiesDocuments {
    private PropertiesDocuments() {}

    static List<List<Definition>> read(String text) throws MalformedFileException {
        List<String> lines = text.lines().toList();
        List<List<Definition>> documents = new ArrayList<>(List.of(new ArrayList<>()));
        for (int first = 0, end; first < lines.size(); first = end) {
            String line = lines.get(first);
            end = first + 1;
            if (line.stripTrailing().matches("[#!]---")) {
                documents.add(new ArrayList<>());
            } else if (!line.stripLeading().startsWith("#")
                    && !line.stripLeading().startsWith("!")) {
                while (end < lines.size() && continues(lines.get(end - 1))) {
                    end++;
                }
                int indent = line.length() - line.stripLeading().length();
                Span span = new Span(
                        first + 1, indent + 1, first + 1, line.stripTrailing().length() + 1);
                Properties entry = load(String.join("\n", lines.subList(first, end)), first + 1);
                for (String name : entry.stringPropertyNames()) {
                    documents.get(documents.size() - 1).add(new Definition(name, entry.getProperty(name), span));
                }
            }
        }
        return documents;
    }

    private static boolean continues(String line) {
        return line.replace("\\\\", "").endsWith("\\");
    }

    private static Properties load(String logicalLine, int number) throws MalformedFileException {
        try {
            Properties entry = new Properties();
            entry.load(new StringReader(logicalLine));
            return entry;
        } catch (IOException | IllegalArgumentException e) {
            throw new MalformedFileException(number, "has a \\u with no four hex digits; write a backslash as \\\\");
        }
    }
}
