package dev.redlint.audit.dump;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first nine bytes of a dump, as in {@code REDIS0014} or {@code VALKEY080}. */
record Header(boolean valkey, int version) {
    private static final int LENGTH = 9;
    private static final int NEWEST_REDIS = 14;
    private static final int NEWEST_VALKEY = 80;
    private static final Pattern FORM = Pattern.compile("(REDIS|VALKEY)(\\d{3,4})");

    static Header read(Input in, String file) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.length() < LENGTH && in.hasMore()) {
            text.append((char) in.next());
        }
        if (text.isEmpty()) {
            throw new BadInputException(file + " is empty");
        }
        Matcher form = FORM.matcher(text);
        if (!form.matches() || text.length() < LENGTH) {
            throw new BadInputException(file
                    + (text.length() < LENGTH && (form.hitEnd() || form.matches())
                            ? " is cut off at byte " + text.length() + ", in its header"
                            : " is not a Redis dump: it does not start with REDIS or VALKEY and a version"));
        }
        Header header = new Header(form.group(1).equals("VALKEY"), Integer.parseInt(form.group(2)));
        if (header.version > (header.valkey ? NEWEST_VALKEY : NEWEST_REDIS)) {
            throw new BadInputException(file + " is a newer dump (" + text + ") than this redlint reads, which is up to"
                    + " Redis 8.8 and Valkey 9.1; upgrade redlint, or audit the live server");
        }
        return header;
    }

    boolean hasChecksum() {
        return version >= 5;
    }
}
