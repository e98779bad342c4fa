package dev.redlint.audit.code;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A JSON file that redlint wrote earlier. */
public final class JsonFile {
    public static final int FORMAT_VERSION = 1;

    private JsonFile() {}

    /** Parses the file; {@code kind} is what a message says that it should be. */
    public static <T> T read(Path file, String kind, Function<JsonObject, T> parser) {
        try (Reader reader = Files.newBufferedReader(file)) {
            JsonObject json = JsonParser.parseReader(reader).getAsJsonObject();
            int version = member(json, "formatVersion").getAsInt();
            if (version > FORMAT_VERSION) {
                throw new BadInputException(file + " has format " + version + ", which needs a newer redlint");
            }
            return parser.apply(json);
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            // Gson's messages quote the file, which may be a dump.
            throw new BadInputException(file + " is not " + kind + ", in UTF-8");
        }
    }

    public static JsonElement member(JsonObject json, String name) {
        JsonElement member = json.get(name);
        if (member == null) {
            throw new JsonParseException("no " + name);
        }
        return member;
    }

    public static List<JsonObject> objects(JsonObject json, String name) {
        return member(json, name).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    static List<String> texts(JsonObject json, String name) {
        return member(json, name).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    public static String text(JsonObject json, String name) {
        return member(json, name).getAsString();
    }
}
