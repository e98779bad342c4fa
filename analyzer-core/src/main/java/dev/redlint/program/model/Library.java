package dev.redlint.program.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The model of one Redis client or database library. Its types are parsed on first use: most runs need few. */
public final class Library {
    private final String name;
    private final List<String> packages;
    private final List<Library> used;
    private final List<Artifact> artifacts;
    private final ModelParser body;
    private volatile @Nullable Map<String, TypeModel> types;

    Library(String name, List<String> packages, List<Library> used, List<Artifact> artifacts, ModelParser body) {
        this.name = name;
        this.packages = packages;
        this.used = used;
        this.artifacts = artifacts;
        this.body = body;
    }

    public String name() {
        return name;
    }

    public List<String> packages() {
        return packages;
    }

    public List<Artifact> artifacts() {
        return artifacts;
    }

    List<Library> used() {
        return used;
    }

    /** The types that this library declares. */
    public Collection<TypeModel> types() {
        return ownTypes().values();
    }

    /** The type of this name, in this library or in one that it uses. */
    public @Nullable TypeModel type(String typeName) {
        TypeModel type = ownTypes().get(typeName);
        return type != null ? type : usedType(typeName);
    }

    @Nullable
    TypeModel usedType(String typeName) {
        for (Library library : used) {
            TypeModel type = library.type(typeName);
            if (type != null) {
                return type;
            }
        }
        return null;
    }

    private Map<String, TypeModel> ownTypes() {
        Map<String, TypeModel> parsed = types;
        return parsed != null ? parsed : parseOnce();
    }

    private synchronized Map<String, TypeModel> parseOnce() {
        Map<String, TypeModel> parsed = types;
        if (parsed == null) {
            parsed = body.types(this);
            types = parsed;
        }
        return parsed;
    }

    @Override
    public String toString() {
        return name;
    }
}
