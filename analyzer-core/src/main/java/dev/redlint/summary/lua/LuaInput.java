package dev.redlint.summary.lua;

/** {@code KEYS[index]} or {@code ARGV[index]}, counted from 1. */
public record LuaInput(String table, int index) {
    @Override
    public String toString() {
        return table + "[" + index + "]";
    }
}
