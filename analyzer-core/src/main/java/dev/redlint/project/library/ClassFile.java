package dev.redlint.project.library;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The classes that a class file names. Its head has kept its form since Java 11, while a bytecode library refuses every
 * version newer than itself.
 *
 * @param supertypes its superclass and interfaces
 */
record ClassFile(List<String> supertypes, List<String> used) {
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;<>():\\[.\\s]{1,500}+)[;<]");

    static ClassFile read(Path file) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
        in.skipNBytes(8);
        String[] texts = new String[in.readUnsignedShort()];
        int[] classes = new int[texts.length];
        for (int i = 1; i < texts.length; i++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[i] = in.readUTF();
                case 7 -> classes[i] = in.readUnsignedShort();
                case 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                case 5, 6 -> {
                    in.skipNBytes(8);
                    i++;
                }
                default -> throw new IOException(file.getFileName() + " is no class file");
            }
        }
        in.skipNBytes(4);
        List<String> supertypes = new ArrayList<>();
        int superclass = in.readUnsignedShort();
        if (superclass != 0) {
            supertypes.add(texts[classes[superclass]]);
        }
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            supertypes.add(texts[classes[in.readUnsignedShort()]]);
        }
        List<String> used = new ArrayList<>();
        for (int i = 1; i < texts.length; i++) {
            if (classes[i] != 0) {
                used.add(texts[classes[i]]);
            } else if (texts[i] != null && texts[i].contains(";")) {
                IN_DESCRIPTOR.matcher(texts[i]).results().forEach(found -> used.add(found.group(1)));
            }
        }
        return new ClassFile(supertypes, used);
    }
}
