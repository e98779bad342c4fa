package dev.redlint.summary.lua;

import java.util.List;

/**
 * One {@code redis.call} or {@code redis.pcall} of a script.
 *
 * @param arguments the command's name and its arguments, each as the pieces that are concatenated to make it
 * @param checked whether it runs only under a comparison with a value read from Redis, as the DEL of
 *     compare-and-delete does; a test of whether a key exists is no such comparison
 */
public record LuaCall(List<List<Piece>> arguments, boolean checked) {

    public sealed interface Piece {}

    /** A string, or a number in its decimal form. */
    public record Literal(String text) implements Piece {}

    /** {@code KEYS[index]}, counted from 1; 0 where the index is not a constant. */
    public record KeyAt(int index) implements Piece {}

    /** {@code ARGV[index]}, counted from 1; 0 where the index is not a constant. */
    public record ArgumentAt(int index) implements Piece {}

    /** Any other value; equal names are equal values. */
    public record Unknown(String name) implements Piece {}
}
