package dev.redlint.summary.value;

/**
 * Every bound on the analysis of code. What lies beyond one is unknown, and no rule reports on what is unknown.
 * docs/architecture.md lists them.
 */
public enum Limit {
    CALLS_ABOVE_A_KEY(12, "calls above the one that chooses a key"),
    COMMANDS_OF_CALLEES(16, "commands that a method passes up from the keys that its callees choose"),
    FORWARDED_COMMANDS(64, "commands that a helper passes up from other helpers"),
    SPECIALIZED_CALLS(400, "helpers that are specialized below one call"),
    STEPS_PASSED_UP(1000, "steps of a method that passes up the commands of keys which its callees choose"),
    CALLEE_STEPS(5000, "steps of callees in one method, beyond 100 for each of its own calls"),
    IMPLEMENTATIONS(16, "implementations of one method that reach Redis"),
    PLUG_INS(4, "implementations of an interface whose callers are followed for the order of a change"),
    USERS(4, "files that name a class through which a command is followed beyond two classes"),
    IMPORTS(30, "imports of a class, past which the search for a call's statements leaves only one such class"),
    DATABASE_ACCESSES(100, "reads and writes of tables below one method"),
    FACADES(3, "calls between a method that only evicts and the one that writes"),
    CALLS_ABOVE_A_WRITE(5, "calls above a write that are searched for its eviction"),
    NESTED_INCLUDES(3, "nested includes of a MyBatis statement"),
    NODES(1_000_000, "calls in one method"),
    RESULT_PARTS(200, "values that go into a callee's result"),
    RUNS_FOR_A_VALUE(300, "calls that work out one value"),
    NESTED_RUNS(3, "nested calls of one method that work out one value"),
    SOURCES(1000, "values that are searched behind one value"),
    EXPRESSION_DEPTH(24, "levels of an expression that are worked out"),
    MEANING_DEPTH(12, "steps behind a value that are searched for its unit, its owner or its spread"),
    ALTERNATIVES(12, "values that a variable may have"),
    ELEMENTS(64, "elements of a collection"),
    UNROLLED_ROUNDS(8, "elements for which a loop is walked one by one"),
    TEXT_PARTS(200, "parts of a text"),
    TEXT_LENGTH(100_000, "characters of a text"),
    KEY_PARTS(40, "parts of a key"),
    KEY_STEPS(200, "values that are worked out for one key"),
    KEY_VARIANTS(8, "keys that one expression may be");

    private final int size;
    private final String counted;

    Limit(int size, String counted) {
        this.size = size;
        this.counted = counted;
    }

    public int size() {
        return size;
    }

    public String counted() {
        return counted;
    }

    @Override
    public String toString() {
        return "more than " + size + " " + counted;
    }
}
