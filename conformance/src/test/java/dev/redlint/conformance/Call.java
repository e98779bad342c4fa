package dev.redlint.conformance;

import dev.redlint.program.model.MethodModel;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;

/** A real method, its line in the model, and a way to make each argument. */
record Call(Executable method, MethodModel line, List<Recipe> arguments) {

    /** Makes a value, and adds to the claim what the model says of it. */
    interface Recipe {
        Object make(Claim claim) throws ReflectiveOperationException;
    }

    Object on(Object receiver, Claim claim) throws ReflectiveOperationException {
        claim.flags.addAll(line.flags());
        List<Object> values = new ArrayList<>();
        for (Recipe argument : arguments) {
            values.add(argument.make(claim));
        }
        return Samples.invoke(method, receiver, values);
    }

    Call with(int index, Recipe argument) {
        List<Recipe> changed = new ArrayList<>(arguments);
        changed.set(index, argument);
        return new Call(method, line, changed);
    }
}
