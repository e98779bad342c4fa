package dev.redlint.audit.live;

import dev.redlint.project.input.BadInputException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A server, as in {@code rediss://reader@cache:6380/2}.
 *
 * @param user empty for the default user
 * @param database the only one to read, if the address names one
 */
public record Address(boolean tls, String user, String host, int port, OptionalInt database) {
    private static final int DEFAULT_PORT = 6379;
    private static final int MAX_PORT = 65_535;
    // Not java.net.URI, which refuses the underscores in the names of containers, and quotes a password in its errors.
    private static final Pattern FORM = Pattern.compile(
            "(?i)(?:redis|valkey)(s?)://(?:((?:[^@%]|%\\p{XDigit}{2}){0,256})@)?([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?(?:/(\\d{1,9})?)?");

    /** Whether the user meant a server, and not a file. */
    public static boolean isMeant(String operand) {
        return operand.contains("://");
    }

    /** No message quotes the text, which may hold a password. */
    public static Address parse(String text) {
        int at = text.lastIndexOf('@');
        if (at >= 0 && text.lastIndexOf(':', at) > text.indexOf("://")) {
            throw new BadInputException("the address has a password, which other users of this machine can see;"
                    + " put it in REDISCLI_AUTH, and write redis://USER@HOST");
        }
        Matcher parts = FORM.matcher(text);
        int port = parts.matches() ? Integer.parseInt(Objects.toString(parts.group(4), "" + DEFAULT_PORT)) : 0;
        if (port == 0 || port > MAX_PORT) {
            throw new BadInputException(
                    "a server's address is redis://[USER@]HOST[:PORT][/DATABASE], or rediss:// for TLS");
        }
        return new Address(
                !parts.group(1).isEmpty(),
                URLDecoder.decode(Objects.toString(parts.group(2), "").replace("+", "%2B"), StandardCharsets.UTF_8),
                parts.group(3).replaceAll("[\\[\\]]", ""),
                port,
                parts.group(5) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(parts.group(5))));
    }

    /** Another node of the same deployment. One that names no host is on this one. */
    Address at(String otherHost, int otherPort) {
        return new Address(tls, user, otherHost.isEmpty() ? host : otherHost, otherPort, database);
    }

    /** Without the user, in whose place redis-cli takes a password. */
    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
