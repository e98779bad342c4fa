package dev.redlint.program.resolve;

/** The kinds of JDK type that tell overloads apart without a classpath. */
public enum Shape {
    ANY,
    NULL,
    NUMBER,
    BOOLEAN,
    STRING,
    BUILDER,
    BYTES,
    ARRAY,
    COLLECTION,
    MAP,
    DURATION,
    UNIT,
    INSTANT,
    CLASS,
    FUNCTION,
    /** A publisher, which does nothing until it is subscribed to. */
    REACTIVE,
    OTHER;

    static Shape of(Type type) {
        if (type.dimensions() > 0) {
            return type.dimensions() == 1 && type.name().equals("byte") ? BYTES : ARRAY;
        }
        return of(type.simpleName());
    }

    public static Shape of(String simpleName) {
        return switch (simpleName) {
            case "Object", "Serializable", "Comparable" -> ANY;
            case "<null>" -> NULL;
            case "int",
                    "long",
                    "short",
                    "byte",
                    "double",
                    "float",
                    "Integer",
                    "Long",
                    "Short",
                    "Byte",
                    "Double",
                    "Float",
                    "Number" -> NUMBER;
            case "boolean", "Boolean" -> BOOLEAN;
            case "String", "CharSequence", "char" -> STRING;
            case "StringBuilder", "StringBuffer", "StringJoiner", "StrBuilder", "TextStringBuilder" -> BUILDER;
            case "byte[]" -> BYTES;
            case "Iterable",
                    "Collection",
                    "List",
                    "ArrayList",
                    "LinkedList",
                    "Set",
                    "HashSet",
                    "LinkedHashSet",
                    "TreeSet",
                    "SortedSet",
                    "Queue",
                    "Deque",
                    "ArrayDeque",
                    "CopyOnWriteArrayList" -> COLLECTION;
            case "Map", "HashMap", "LinkedHashMap", "TreeMap", "ConcurrentMap", "ConcurrentHashMap" -> MAP;
            case "Duration" -> DURATION;
            case "TimeUnit", "ChronoUnit", "TemporalUnit" -> UNIT;
            case "Date", "Instant" -> INSTANT;
            case "Class" -> CLASS;
            case "<function>",
                    "Runnable",
                    "Callable",
                    "Supplier",
                    "Consumer",
                    "BiConsumer",
                    "Function",
                    "BiFunction",
                    "Predicate",
                    "UnaryOperator" -> FUNCTION;
            case "Mono", "Flux", "Uni", "Single", "Maybe", "Completable", "Flowable" -> REACTIVE;
            default -> simpleName.endsWith("[]") ? ARRAY : OTHER;
        };
    }

    /** Whether no type of another shape can stand for it. */
    boolean isClosed() {
        return this != ANY && this != OTHER && this != COLLECTION && this != MAP && this != FUNCTION;
    }

    public boolean holdsMany() {
        return this == ARRAY || this == COLLECTION || this == MAP;
    }
}
