package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys are bytes. This is how they become text, and back. */
public final class KeyText {
    private static final byte[] JDK_STREAM = {(byte) 0xAC, (byte) 0xED, 0, 5};
    private static final int JDK_STRING_START = 7;
    private static final Pattern JDK_NUMBER =
            Pattern.compile("(?s)sr..java\\.lang\\.(?:Long|Integer).*java\\.lang\\.Number.{11}xp(.{8}|.{4})");
    private static final int JDK_NUMBER_MAX_LENGTH = 100;
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|[abtnr\"\\\\])");

    private KeyText() {}

    public static boolean isJdkSerialized(byte[] key, int length) {
        return length >= JDK_STRING_START
                && key[0] == JDK_STREAM[0]
                && Arrays.equals(key, 0, JDK_STREAM.length, JDK_STREAM, 0, JDK_STREAM.length);
    }

    /** The string or number that a default {@code RedisTemplate} made this key of, or else the key itself. */
    public static byte[] decoded(byte[] key) {
        if (!isJdkSerialized(key, key.length)) {
            return key;
        }
        if (key[JDK_STREAM.length] == 't') {
            return Arrays.copyOfRange(key, JDK_STRING_START, key.length);
        }
        Matcher number = JDK_NUMBER.matcher(new String(key, ISO_8859_1)).region(JDK_STREAM.length, key.length);
        if (key.length > JDK_NUMBER_MAX_LENGTH || !number.matches()) {
            return key;
        }
        ByteBuffer value = ByteBuffer.wrap(number.group(1).getBytes(ISO_8859_1));
        return Long.toString(value.remaining() == Long.BYTES ? value.getLong() : value.getInt())
                .getBytes(UTF_8);
    }

    /** Text in which bytes that are not UTF-8, or not visible, are written as {@code \xAC}. */
    public static String shown(byte[] key) {
        StringBuilder text = new StringBuilder();
        ByteBuffer bytes = ByteBuffer.wrap(key);
        CharsetDecoder decoder = UTF_8.newDecoder();
        CharBuffer valid = CharBuffer.allocate(key.length);
        while (bytes.hasRemaining()) {
            decoder.reset().decode(bytes, valid.clear(), true);
            valid.flip().codePoints().forEach(codePoint -> text.append(shown(codePoint)));
            if (bytes.hasRemaining()) {
                text.append(escaped(bytes.get()));
            }
        }
        return text.toString();
    }

    /** A key as a user types it: as it is or, where it has {@code \xac}, as redis-cli prints it. */
    public static byte[] typed(String key) {
        if (!key.contains("\\x")) {
            return key.getBytes(UTF_8);
        }
        String bytes = new String(key.replaceFirst("(?s)^\"(.*)\"$", "$1").getBytes(UTF_8), ISO_8859_1);
        return ESCAPE.matcher(bytes)
                .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))))
                .getBytes(ISO_8859_1);
    }

    private static String unescaped(String code) {
        return Character.toString(
                code.length() > 1
                        ? Integer.parseInt(code.substring(1), 16)
                        : "\007\b\t\n\r\"\\".charAt("abtnr\"\\".indexOf(code)));
    }

    private static String shown(int codePoint) {
        String text = Character.toString(codePoint);
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                escaped(text.getBytes(UTF_8));
            default -> text;
        };
    }

    private static String escaped(byte... bytes) {
        return HexFormat.of().withPrefix("\\x").formatHex(bytes);
    }
}
