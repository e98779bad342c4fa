package dev.redlint.audit.code;

import static dev.redlint.audit.code.JsonFile.member;
import static dev.redlint.audit.code.JsonFile.objects;
import static dev.redlint.audit.code.JsonFile.text;
import static dev.redlint.audit.code.JsonFile.texts;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.redlint.finding.KeyUsage.Access;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Json;
import dev.redlint.output.report.KeyMap;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.ProjectRoot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The JSON of {@code redlint keys}, which carries a service's keys to where its source is not. */
public final class KeyMapFile {
    private KeyMapFile() {}

    /** A project's key map, in which each call that has owners names them. */
    public static String render(Result result) {
        return Json.render(withOwners(result));
    }

    /** A service is named after its file, or after its whole path where two files have one name. */
    public static List<Service> read(List<Path> files, Function<Path, String> names) {
        if (files.stream().map(ProjectRoot::real).distinct().count() < files.size()) {
            throw new BadInputException("a key map is given twice, so it would collide with itself");
        }
        boolean distinct = files.stream().map(Path::getFileName).distinct().count() == files.size();
        List<Service> services = new ArrayList<>();
        for (Path file : files) {
            String name = (distinct ? String.valueOf(file.getFileName()) : names.apply(file))
                    .replaceFirst("(?i)(?<=.)\\.json$", "");
            services.add(JsonFile.read(
                    file,
                    "a key map from \"redlint keys --format json\"",
                    json -> new Service(
                            families(name, json),
                            List.of(),
                            problems(name, json),
                            json.has("gaps") ? objects(json, "gaps").size() : 0)));
        }
        return services;
    }

    static List<Family> families(Result result) {
        return families("", withOwners(result));
    }

    private static JsonObject withOwners(Result result) {
        JsonObject json = JsonParser.parseString(KeyMap.json(result)).getAsJsonObject();
        CodeOwners codeOwners = CodeOwners.of(result.project().root());
        for (JsonObject key : objects(json, "keys")) {
            for (JsonObject use : objects(key, "uses")) {
                JsonArray owners = new JsonArray();
                codeOwners
                        .ownersOf(text(member(use, "location").getAsJsonObject(), "file"))
                        .forEach(owners::add);
                if (!owners.isEmpty()) {
                    use.add("owners", owners);
                }
            }
        }
        return json;
    }

    private static List<Family> families(String service, JsonObject json) {
        return objects(json, "keys").stream()
                .map(key -> new Family(
                        service,
                        text(key, "pattern"),
                        text(key, "key"),
                        texts(key, "types"),
                        texts(key, "ttls"),
                        objects(key, "uses").stream()
                                .map(use -> call(service, use))
                                .toList()))
                .toList();
    }

    private static Call call(String service, JsonObject use) {
        JsonObject location = member(use, "location").getAsJsonObject();
        return new Call(
                service,
                text(location, "file"),
                member(location, "line").getAsInt(),
                text(use, "method"),
                Names.parse(Access.class, "access in the key map of " + service, text(use, "access")),
                text(use, "command"),
                use.has("owners") ? texts(use, "owners") : List.of());
    }

    private static List<String> problems(String service, JsonObject json) {
        return !json.has("problems")
                ? List.of()
                : objects(json, "problems").stream()
                        .map(problem -> "the key map of " + service + " is incomplete: " + text(problem, "file") + ": "
                                + text(problem, "message"))
                        .toList();
    }
}
