package dev.redlint.bridge;

import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A call of one of {@link Host}'s methods, on its way from the engine to the build. */
public final class Question implements Serializable {
    private static final long serialVersionUID = 1;

    private final String method;
    private final Object[] arguments;

    public Question(Method method, Object[] arguments) {
        this.method = method.getName();
        this.arguments = arguments;
    }

    @Nullable
    Object answer(Host host) {
        try {
            return Arrays.stream(Host.class.getMethods())
                    .filter(each -> each.getName().equals(method))
                    .findFirst()
                    .orElseThrow(NoSuchMethodException::new)
                    .invoke(host, arguments);
        } catch (ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException && e.getCause() instanceof BridgeException) {
                throw (BridgeException) e.getCause();
            }
            throw new IllegalStateException("the build could not answer " + method, e);
        }
    }
}
