package dev.redlint.spotbugs;

import static java.util.stream.Collectors.joining;

import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.owasp.encoder.Encode;

/** Run by the build: writes the three files that describe a plugin to SpotBugs, from the rules' descriptions. */
public final class Descriptors {
    private static final String DETECTOR = "dev.redlint.spotbugs.RedisDetector";
    private static final List<BugType> TYPES = Stream.concat(
                    Rules.descriptions().stream().map(BugType::of),
                    Stream.of(BugType.NO_SOURCE, BugType.NOT_ANALYZED, BugType.NOTICE))
            .toList();

    private Descriptors() {}

    /** Takes the folder to write to, and the plugin's version. */
    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0], "findbugs.xml"), plugin(args[1]));
        Files.writeString(Path.of(args[0], "messages.xml"), messages());
        Files.writeString(Path.of(args[0], "bugrank.txt"), each(type -> type.rank() + " BugPattern " + type.name()));
    }

    private static String plugin(String version) {
        String names = TYPES.stream().map(BugType::name).collect(joining(","));
        String patterns = each(type -> "<BugPattern type=\"%s\" abbrev=\"%s\" category=\"%s\"/>"
                .formatted(type.name(), BugType.ABBREVIATION, type.category()));
        return """
                <FindbugsPlugin pluginid="dev.redlint" provider="redlint" version="%s">
                <Detector class="%s" reports="%s"/>
                %s</FindbugsPlugin>
                """.formatted(version, DETECTOR, names, patterns);
    }

    private static String messages() {
        String patterns = each(type ->
                """
                <BugPattern type="%s">
                  <ShortDescription>%s</ShortDescription>
                  <LongDescription>{1}{2}</LongDescription>
                  <Details>%s</Details>
                </BugPattern>""".formatted(type.name(), Encode.forXmlContent(type.title()), Encode.forXmlContent(type.html())));
        return """
                <MessageCollection>
                <Plugin>
                  <ShortDescription>redlint</ShortDescription>
                  <Details>Stops Redis misuse in Java code before it ships.</Details>
                </Plugin>
                <Detector class="%s"><Details>Follows Redis calls through the project's sources.</Details></Detector>
                <BugCode abbrev="%s">Redis misuse</BugCode>
                %s</MessageCollection>
                """.formatted(DETECTOR, BugType.ABBREVIATION, patterns);
    }

    private static String each(Function<BugType, String> line) {
        return TYPES.stream().map(line).collect(joining("\n", "", "\n"));
    }
}
