package dev.redlint.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Lines for the build's log, and whether the build fails after them. */
public final class Report implements Serializable {
    private static final long serialVersionUID = 1;

    public enum Level {
        /** For standard output, with nothing before it. */
        PLAIN,
        INFO,
        WARNING,
        ERROR
    }

    private final List<Level> levels = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    /** The message with which findings fail the build; empty if they do not. */
    public String failure = "";

    /** Why the job could not be done in full; empty if it was. */
    public String error = "";

    public void add(Level level, String line) {
        levels.add(level);
        lines.add(line);
    }

    public void print(Consumer<String> info, Consumer<String> warning, Consumer<String> error) {
        for (int i = 0; i < lines.size(); i++) {
            Level level = levels.get(i);
            if (level == Level.PLAIN) {
                System.out.println(lines.get(i));
            } else {
                (level == Level.INFO ? info : level == Level.WARNING ? warning : error).accept(lines.get(i));
            }
        }
    }
}
