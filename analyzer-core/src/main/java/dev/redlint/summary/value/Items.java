package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import java.util.ArrayList;
import java.util.List;

/** An array, collection, stream or map, by the elements that are known to go into it. */
public record Items(List<Value> elements, Form form, Type type) implements Value {

    public enum Form {
        /** It has these elements and no others. */
        EXACT,
        OPEN,
        /** The elements are keys and values in turn. */
        MAP
    }

    public static Items exactly(List<Value> elements, Type type) {
        return new Items(elements, Form.EXACT, type);
    }

    public static Items including(List<Value> elements) {
        return new Items(elements, Form.OPEN, Type.jdk("List"));
    }

    public Items with(List<Value> more) {
        List<Value> all = new ArrayList<>(elements);
        all.addAll(elements.size() < Limit.ELEMENTS.size() ? more : List.of());
        return new Items(all, form == Form.MAP ? form : Form.OPEN, type);
    }

    /** Every second element: a map's keys from 0, its values from 1. */
    public List<Value> alternate(int first) {
        List<Value> picked = new ArrayList<>();
        for (int i = first; i < elements.size(); i += 2) {
            picked.add(elements.get(i));
        }
        return picked;
    }

    @Override
    public Value as(Type declared) {
        return new Items(elements, form, declared);
    }

    @Override
    public List<Value> inputs() {
        return elements;
    }
}
