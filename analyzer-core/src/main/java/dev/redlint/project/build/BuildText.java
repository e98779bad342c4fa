package dev.redlint.project.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Searches build files as text. Every run does that, and a Gradle script cannot be read without running it, while an
 * XML parser would cost more than the walk of the whole project.
 */
final class BuildText {
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private BuildText() {}

    /** Empty if there is no such file. */
    static String read(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        }
    }

    static String readXml(Path file) {
        return withoutComments(read(file));
    }

    static String withoutComments(String xml) {
        return without(xml, "<!--", "-->");
    }

    /** The first group of each match of a constant expression. */
    static List<String> matches(String text, String regex) {
        return PATTERNS.computeIfAbsent(regex, Pattern::compile)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** The content of each element of that name. */
    static List<String> elements(String xml, String name) {
        String open = "<" + name + ">";
        String close = "</" + name + ">";
        List<String> contents = new ArrayList<>();
        int start = xml.indexOf(open);
        for (int end; start >= 0 && (end = xml.indexOf(close, start)) >= 0; start = xml.indexOf(open, end)) {
            contents.add(xml.substring(start + open.length(), end).strip());
        }
        return contents;
    }

    /** The content of the first element of that name; empty if there is none. */
    static String element(String xml, String name) {
        int start = xml.indexOf("<" + name + ">");
        int end = start < 0 ? -1 : xml.indexOf("</" + name + ">", start);
        return end < 0 ? "" : xml.substring(start + name.length() + 2, end).strip();
    }

    static String withoutElements(String xml, String... names) {
        String rest = xml;
        for (String name : names) {
            rest = without(rest, "<" + name + ">", "</" + name + ">");
        }
        return rest;
    }

    private static String without(String text, String open, String close) {
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (int start, end;
                (start = text.indexOf(open, from)) >= 0 && (end = text.indexOf(close, start)) >= 0;
                from = end + close.length()) {
            rest.append(text, from, start);
        }
        return from == 0 ? text : rest.append(text, from, text.length()).toString();
    }
}
