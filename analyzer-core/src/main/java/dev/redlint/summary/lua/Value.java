package dev.redlint.summary.lua;

import dev.redlint.summary.lua.LuaCall.Literal;
import dev.redlint.summary.lua.LuaCall.Piece;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.ast.FuncBody;

/** What is known of a Lua value before the script runs. */
interface Value {

    default Origin origin() {
        return Origin.SCRIPT;
    }

    /** How far a value depends on the data in Redis, from least to most. */
    enum Origin {
        SCRIPT,
        REPLY,
        COMPARISON;

        Origin and(Origin other) {
            return compareTo(other) >= 0 ? this : other;
        }

        static Origin of(List<Value> values) {
            Origin origin = SCRIPT;
            for (Value value : values) {
                origin = origin.and(value.origin());
            }
            return origin;
        }
    }

    /** A string, a number, or any value of which nothing is known. */
    record Text(List<Piece> pieces, Origin origin) implements Value {
        static Text of(Piece piece) {
            return new Text(List.of(piece), Origin.SCRIPT);
        }

        static Text of(String literal) {
            return of(new Literal(literal));
        }

        static @Nullable String literal(Value value) {
            return value instanceof Text text && text.pieces.size() == 1 && text.pieces.get(0) instanceof Literal only
                    ? only.text()
                    : null;
        }

        static @Nullable Long integer(Value value) {
            String literal = literal(value);
            try {
                return literal == null ? null : Long.valueOf(literal);
            } catch (NumberFormatException noInteger) {
                return null;
            }
        }

        Text append(Text next) {
            List<Piece> joined = new ArrayList<>(pieces);
            for (Piece piece : next.pieces) {
                int last = joined.size() - 1;
                if (joined.get(last) instanceof Literal before && piece instanceof Literal after) {
                    joined.set(last, new Literal(before.text().concat(after.text())));
                } else if (joined.get(last) instanceof Literal before
                        && before.text().isEmpty()) {
                    joined.set(last, piece);
                } else if (!(piece instanceof Literal after && after.text().isEmpty())) {
                    joined.add(piece);
                }
            }
            return new Text(List.copyOf(joined), origin.and(next.origin));
        }

        int size() {
            int size = 0;
            for (Piece piece : pieces) {
                size += piece instanceof Literal literal ? literal.text().length() : 1;
            }
            return size;
        }
    }

    /** A name that the script does not define, such as {@code KEYS}, {@code redis.call} or {@code nil}. */
    record Global(String name) implements Value {}

    record Function(FuncBody body, Scope scope) implements Value {}

    /** A table, as far as it is a list. */
    final class Table implements Value {
        final List<Value> items = new ArrayList<>();
        /** Whether it may hold more than its items. */
        boolean open;
    }
}
