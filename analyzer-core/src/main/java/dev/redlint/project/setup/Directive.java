package dev.redlint.project.setup;

import dev.redlint.project.source.Location;
import java.util.List;
import java.util.Locale;

/**
 * One line of a server's configuration. Its arguments may be a password, so no message quotes them as they are.
 *
 * @param name in lower case
 */
public record Directive(String name, List<String> arguments, Location location) {

    /** In lower case; empty where there is none. */
    public String argument(int index) {
        return index < arguments.size() ? arguments.get(index).toLowerCase(Locale.ROOT) : "";
    }

    @Override
    public String toString() {
        return name + " at " + location.file() + ":" + location.span().line();
    }
}
