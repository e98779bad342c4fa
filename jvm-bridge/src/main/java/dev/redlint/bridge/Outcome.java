package dev.redlint.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The engine's last message. */
public final class Outcome implements Serializable {
    private static final long serialVersionUID = 1;

    /** What concerns the whole project. */
    public final Report whole = new Report();

    /** What a check in Maven has to say in each module, by its id. */
    public final Map<String, Report> modules = new HashMap<>();

    /** The files and folders that a check read, apart from its class path. */
    public final List<String> inputs = new ArrayList<>();
}
