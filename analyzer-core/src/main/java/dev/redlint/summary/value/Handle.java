package dev.redlint.summary.value;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An object of a modelled library, with what the calls that made it passed on: a bound key, a TTL, NX. */
public record Handle(TypeModel model, Map<Role, Value> roles, Set<Flag> flags, Value origin) implements Value {

    @Override
    public Type type() {
        return Type.of(model);
    }

    @Override
    public List<Value> inputs() {
        return List.of(origin);
    }
}
