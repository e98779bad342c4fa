package dev.redlint.conformance.caches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.TypeModel;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.asm.Type;

/** Holds the database models against the libraries' jars. The classes are read and not loaded, so they need no dependencies. */
class DatabaseModelsTest {
    private record Method(String name, int parameters, boolean varargs) {}

    private static final Map<String, ClassReader> CLASSES = new HashMap<>();

    @BeforeAll
    static void readJars() throws IOException {
        List<String> packages = Models.builtIn().databases().stream()
                .flatMap(library -> library.packages().stream())
                .map(name -> name.replace('.', '/'))
                .toList();
        for (File file : new File("target/databases").listFiles()) {
            try (ZipFile jar = new ZipFile(file)) {
                for (ZipEntry entry : jar.stream().toList()) {
                    String name = entry.getName();
                    if (name.endsWith(".class")
                            && !name.contains("/model/")
                            && packages.stream().anyMatch(name::startsWith)) {
                        CLASSES.put(name.replace(".class", ""), new ClassReader(jar.getInputStream(entry)));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Spring R2DBC",
                "JDBI",
                "QueryDSL",
                "Panache",
                "Micronaut Data",
                "Jakarta Data",
                "Cassandra",
                "DynamoDB",
                "Commons DbUtils",
                "MongoDB driver"
            })
    void eachTypeAndEachNamedMethodExists(String name) {
        Library library = Models.builtIn().databases().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        List<String> missing = new ArrayList<>();
        for (TypeModel type : library.types()) {
            if (classes(library, type).isEmpty()) {
                missing.add(type.name());
            }
            // Types that share their lines need not each have them all.
            List<Method> methods = new ArrayList<>();
            library.types().stream()
                    .filter(other -> other.ownMethods().equals(type.ownMethods()))
                    .flatMap(other -> classes(library, other).stream())
                    .forEach(each -> addMethods(each, methods));
            type.ownMethods().stream()
                    .filter(line ->
                            !line.name().endsWith("*") && methods.stream().noneMatch(method -> fits(line, method)))
                    .forEach(line -> missing.add(
                            type + "." + line.name() + "/" + line.parameters().size()));
        }
        assertThat(library.types()).isNotEmpty();
        assertThat(missing).isEmpty();
    }

    private static boolean fits(MethodModel line, Method method) {
        return line.name().equals(method.name)
                && (line.takes(method.parameters) || (method.varargs && line.takes(method.parameters - 1)));
    }

    private static List<String> classes(Library library, TypeModel type) {
        return CLASSES.keySet().stream()
                .filter(name -> name.endsWith("/" + type.name())
                        && library.packages().stream().anyMatch(name.replace('/', '.')::startsWith))
                .toList();
    }

    private static void addMethods(String className, List<Method> methods) {
        ClassReader reader = CLASSES.get(className);
        if (reader == null) {
            return;
        }
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        if ((access & Opcodes.ACC_PUBLIC) != 0) {
                            methods.add(new Method(
                                    name.equals("<init>") ? MethodModel.CONSTRUCTOR : name,
                                    Type.getArgumentTypes(descriptor).length,
                                    (access & Opcodes.ACC_VARARGS) != 0));
                        }
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        addMethods(reader.getSuperName(), methods);
        List.of(reader.getInterfaces()).forEach(each -> addMethods(each, methods));
    }
}
