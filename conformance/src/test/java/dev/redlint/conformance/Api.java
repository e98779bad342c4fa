package dev.redlint.conformance;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Overloads;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.index.Index;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.springframework.core.ResolvableType;

/** The real classes of a client, beside its model. */
final class Api {
    /** How many arguments a call gives to a parameter that takes any number. */
    private static final int VARARGS = 2;

    private final Library library;
    private final List<Class<?>> classes;
    private final Overloads overloads =
            Resolver.of(new Index(List.of()), List.of()).overloads();

    Api(String libraryName, Class<?> anyClass) {
        library = Models.builtIn().clients().stream()
                .filter(client -> client.name().equals(libraryName))
                .findFirst()
                .orElseThrow();
        classes = modelledClassesBeside(anyClass);
    }

    /** The public classes of the client's jar that have a model. */
    List<Class<?>> classes() {
        return classes;
    }

    TypeModel model(Class<?> type) {
        return model(type.getName());
    }

    private TypeModel model(String className) {
        String[] parts = className.split("[.$]", -1);
        String simple = parts[parts.length - 1];
        TypeModel nested = parts.length < 2 ? null : library.type(parts[parts.length - 2] + "." + simple);
        return nested != null ? nested : library.type(simple);
    }

    /** The line that the engine picks for a call whose arguments have the declared types. */
    MethodModel line(TypeModel model, Executable method) {
        List<ResolvableType> arguments = arguments(method);
        return overloads.line(model.methods(name(method)), arguments.size(), i -> sourceType(arguments.get(i)));
    }

    static String name(Executable method) {
        return method instanceof Constructor<?> ? MethodModel.CONSTRUCTOR : method.getName();
    }

    static String signature(Executable method) {
        return Stream.of(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", name(method) + "(", ")"));
    }

    static List<ResolvableType> arguments(Executable method) {
        List<ResolvableType> types = new ArrayList<>();
        for (var parameter : method.getParameters()) {
            ResolvableType type = ResolvableType.forType(parameter.getParameterizedType());
            for (int i = 0; i < (parameter.isVarArgs() ? VARARGS : 1); i++) {
                types.add(parameter.isVarArgs() ? type.getComponentType() : type);
            }
        }
        return types;
    }

    /** The public methods, those with fewer parameters first. */
    static List<Method> methods(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class && !isOverridden(method, type))
                .sorted(Comparator.comparingInt(Method::getParameterCount)
                        .thenComparing(method -> signature(method).length())
                        .thenComparing(Method::toString))
                .toList();
    }

    static boolean isStatic(Executable method) {
        return Modifier.isStatic(method.getModifiers());
    }

    static boolean isFunction(Class<?> type) {
        return type.isInterface()
                && type.getName().matches(".*(Callback|Channel|Listener|Handler)|java\\.util\\.function\\..*");
    }

    /** A bridge that only makes a method of a hidden class public is kept. */
    private static boolean isOverridden(Method method, Class<?> type) {
        return method.isBridge()
                && Stream.of(type.getMethods())
                        .anyMatch(other -> !other.isBridge()
                                && other.getName().equals(method.getName())
                                && other.getParameterCount() == method.getParameterCount());
    }

    private static Type sourceType(ResolvableType declared) {
        Class<?> type = declared.toClass();
        if (declared.isArray()) {
            Type element = sourceType(declared.getComponentType());
            return element.withDimensions(element.dimensions() + 1);
        }
        if (isFunction(type) && !type.getSimpleName().equals("SessionCallback")) {
            return Type.FUNCTION;
        }
        return type == Object.class ? Type.STRING : Type.jdk(type.getSimpleName());
    }

    private List<Class<?>> modelledClassesBeside(Class<?> anyClass) {
        List<Class<?>> found = new ArrayList<>();
        try (ZipFile jar = new ZipFile(Path.of(anyClass.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toFile())) {
            for (String file : jar.stream().map(ZipEntry::getName).sorted().toList()) {
                String name = file.replace('/', '.').replaceFirst("\\.class$", "");
                if (file.endsWith(".class")
                        && library.packages().stream().anyMatch(name::startsWith)
                        && model(name) != null) {
                    found.add(Class.forName(name, false, anyClass.getClassLoader()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        found.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        return found;
    }
}
