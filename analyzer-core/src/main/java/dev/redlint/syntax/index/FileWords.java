package dev.redlint.syntax.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.syntax.tree.MethodDecl;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The words of one file's code and strings, from one pass over its bytes. Words are kept as hashes, so a rare false
 * "yes" costs a needless parse and nothing else.
 */
public final class FileWords {
    /** A file that assigns another object's field has the field's name with this after it among its words. */
    public static final char ASSIGNED = '=';

    private static final boolean[] IN_WORD = new boolean[256];
    private static final int PACKAGE = hash("package");
    private static final int CLASS = hash("class");
    private static final int INTERFACE = hash("interface");
    private static final int ENUM = hash("enum");
    private static final int RECORD = hash("record");
    private static final int EXTENDS = hash("extends");
    private static final int IMPLEMENTS = hash("implements");
    private static final int IMPORT = hash("import");
    private static final int THIS = hash("this");
    private static final int TRY = hash("try");
    private static final int CLOSE = hash(MethodDecl.CLOSE);
    private static final String MARK = "redlint:";

    static {
        for (int c = 0; c < IN_WORD.length; c++) {
            IN_WORD[c] = c >= 128 || c == '_' || c == '$' || Character.isLetterOrDigit(c);
        }
    }

    private int[] table = new int[256];
    private int size;
    private String packageName = "";
    private boolean hasSuppressions;
    private boolean hasEscapes;
    private final List<String> declared = new ArrayList<>(2);
    private final List<String> extended = new ArrayList<>(2);

    private final List<String> inheriting = new ArrayList<>(2);
    private List<String> redisImports = List.of();

    public FileWords(byte[] text) {
        int previous = 0;
        int lastWord = 0;
        boolean inHeader = false;
        boolean inSupertypes = false;
        int angles = 0;
        boolean marked = text.length > 2 && text[0] == (byte) 0xEF && text[1] == (byte) 0xBB;
        for (int i = marked ? 3 : 0; i < text.length; ) {
            int c = text[i] & 0xFF;
            if (IN_WORD[c]) {
                int start = i;
                int hash = 0;
                for (; i < text.length && IN_WORD[text[i] & 0xFF]; i++) {
                    hash = 31 * hash + text[i];
                }
                add(hash);
                if (start > 0 && text[start - 1] == '.' && lastWord != THIS && isBeforeAssignment(text, i)) {
                    add(31 * hash + ASSIGNED);
                }
                lastWord = hash;
                if (previous == CLASS || previous == INTERFACE || previous == ENUM || previous == RECORD) {
                    declared.add(new String(text, start, i - start, UTF_8));
                    inHeader = true;
                    angles = 0;
                } else if (inHeader && angles == 0 && (hash == EXTENDS || hash == IMPLEMENTS)) {
                    if (!inSupertypes) {
                        inheriting.add(declared.get(declared.size() - 1));
                    }
                    inSupertypes = true;
                } else if (inSupertypes && angles == 0) {
                    extended.add(new String(text, start, i - start, UTF_8));
                } else if (hash == PACKAGE && packageName.isEmpty()) {
                    packageName = nameAfter(text, i);
                } else if (hash == IMPORT && mentionsRedis(text, i)) {
                    redisImports = new ArrayList<>(redisImports);
                    redisImports.add(importAfter(text, i));
                }
                previous = hash;
            } else if (c <= ' ') {
                i++;
            } else if (c == '/' && i + 1 < text.length && (text[i + 1] == '/' || text[i + 1] == '*')) {
                i = skipComment(text, i);
            } else {
                if (previous == TRY && c == '(') {
                    add(CLOSE);
                }
                previous = 0;
                hasEscapes |= c == '\\';
                if (c == '{' || c == ';') {
                    inHeader = false;
                    inSupertypes = false;
                }
                angles += c == '<' ? 1 : c == '>' ? -1 : 0;
                i = c == '"' || c == '\'' ? readLiteral(text, i) : i + 1;
            }
        }
    }

    private static boolean mentionsRedis(byte[] text, int start) {
        for (int i = start; i + 3 < text.length && text[i] != ';'; i++) {
            if (text[i + 1] == 'd' && text[i] == 'e' && text[i + 2] == 'i' && text[i + 3] == 's') {
                return true;
            }
        }
        return false;
    }

    private String importAfter(byte[] text, int keywordEnd) {
        int start = keywordEnd;
        while (start < text.length && (text[start] & 0xFF) <= ' ') {
            start++;
        }
        int end = start;
        while (end < text.length && IN_WORD[text[end] & 0xFF]) {
            end++;
        }
        return nameAfter(text, new String(text, start, end - start, UTF_8).equals("static") ? end : start);
    }

    private static boolean isBeforeAssignment(byte[] text, int end) {
        int i = end;
        while (i + 2 < text.length && text[i] >= 0 && text[i] <= ' ') {
            i++;
        }
        if (i + 1 >= text.length) {
            return false;
        }
        byte next = text[i + 1];
        return switch (text[i]) {
            case '=' -> next != '=';
            case '+', '-' -> next == '=' || next == text[i];
            case '*', '/', '%', '|', '&' -> next == '=';
            default -> false;
        };
    }

    private String nameAfter(byte[] text, int start) {
        ByteArrayOutputStream name = new ByteArrayOutputStream();
        for (int i = start; i < text.length && text[i] != ';'; ) {
            if (text[i] == '/' && i + 1 < text.length) {
                i = skipComment(text, i);
            } else if ((text[i++] & 0xFF) > ' ') {
                name.write(text[i - 1]);
            }
        }
        return name.toString(UTF_8);
    }

    private int skipComment(byte[] text, int start) {
        boolean block = text[start + 1] == '*';
        for (int i = start + 2; i < text.length; i++) {
            byte c = text[i];
            if (c == ':') {
                noteMark(text, i);
            } else if (block ? c == '/' && text[i - 1] == '*' && i > start + 2 : c == '\n' || c == '\r') {
                return i + 1;
            }
        }
        return text.length;
    }

    private int readLiteral(byte[] text, int start) {
        byte quote = text[start];
        boolean block = isTripleQuote(text, start);
        int hash = 0;
        for (int i = start + (block ? 3 : 1); i < text.length; i++) {
            byte c = text[i];
            if (IN_WORD[c & 0xFF]) {
                hash = 31 * hash + c;
                continue;
            }
            if (hash != 0) {
                add(hash);
                hash = 0;
            }
            if (c == '\\') {
                i++;
            } else if (c == ':') {
                noteMark(text, i);
            } else if (block ? isTripleQuote(text, i) : c == quote || c == '\n' || c == '\r') {
                return i + (block ? 3 : 1);
            }
        }
        return text.length;
    }

    private static boolean isTripleQuote(byte[] text, int i) {
        return i + 2 < text.length && text[i] == '"' && text[i + 1] == '"' && text[i + 2] == '"';
    }

    private void noteMark(byte[] text, int colon) {
        int start = colon + 1 - MARK.length();
        hasSuppressions |= start >= 0
                && (text[start] | 0x20) == 'r'
                && new String(text, start, MARK.length(), UTF_8).equalsIgnoreCase(MARK);
    }

    static int hash(String word) {
        int hash = 0;
        for (byte b : word.getBytes(UTF_8)) {
            hash = 31 * hash + b;
        }
        return hash;
    }

    private int slot(int hash) {
        int mask = table.length - 1;
        int slot = ((hash * 0x9E3779B9) >>> 12) & mask;
        while (table[slot] != 0 && table[slot] != hash) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void add(int hash) {
        int slot = slot(hash);
        if (table[slot] == hash) {
            return;
        }
        table[slot] = hash;
        if (++size * 2 > table.length) {
            int[] old = table;
            table = new int[old.length * 2];
            for (int each : old) {
                table[slot(each)] = each;
            }
        }
    }

    /** The hashes of its words, among zeros. */
    int[] hashes() {
        return table;
    }

    boolean has(int hash) {
        return table[slot(hash)] == hash;
    }

    public boolean has(String word) {
        return has(hash(word));
    }

    public String packageName() {
        return packageName;
    }

    /** The imports that have "Redis" or "Jedis" in their name. */
    public List<String> redisImports() {
        return redisImports;
    }

    /** Whether its code, outside literals and comments, has a Unicode escape. */
    boolean hasEscapes() {
        return hasEscapes;
    }

    public boolean hasSuppressions() {
        return hasSuppressions;
    }

    /** Whether any of its types extends or implements another. */
    public boolean hasSupertypes() {
        return !extended.isEmpty();
    }

    List<String> declared() {
        return declared;
    }

    /** The types that it declares with a supertype. */
    public List<String> inheriting() {
        return inheriting;
    }

    /** The supertypes that it names, in order. */
    public List<String> extended() {
        return extended;
    }
}
