package dev.redlint.project.setup;

import dev.redlint.project.source.Location;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of an application's configuration. Its value may be a password, so no message quotes it as it is.
 *
 * @param name as it is written, with the names around it; the items of a list all have the list's name
 * @param value with its placeholders filled in; null where only the environment or the build knows it
 * @param profile the profile, or expression of profiles, under which it holds; empty where it always does
 */
public record Property(String name, @Nullable String value, Location location, String profile) {
    public static final String SPRING_BOOT = "org.springframework.boot:spring-boot";

    private static final Pattern AMOUNT = Pattern.compile("([+-]?\\d{1,12})(ns|us|ms|s|m|h|d|)");

    /** The value as Spring reads a duration: {@code 500} in milliseconds, {@code 2s} or {@code PT2S}. */
    public @Nullable Duration duration() {
        if (value == null) {
            return null;
        }
        Matcher parts = AMOUNT.matcher(value.toLowerCase(Locale.ROOT));
        if (parts.matches()) {
            return unit(parts.group(2)).multipliedBy(Long.parseLong(parts.group(1)));
        }
        try {
            return Duration.parse(value);
        } catch (DateTimeParseException e) {
            return null;
        }
    }

    private static Duration unit(String suffix) {
        return switch (suffix) {
            case "ns" -> Duration.ofNanos(1);
            case "us" -> Duration.ofNanos(1000);
            case "s" -> Duration.ofSeconds(1);
            case "m" -> Duration.ofMinutes(1);
            case "h" -> Duration.ofHours(1);
            case "d" -> Duration.ofDays(1);
            default -> Duration.ofMillis(1);
        };
    }

    /** Whether it is under the Redis prefix of another Spring Boot: 3.0 moved them all to {@code spring.data.redis}. */
    public boolean isIgnoredByBoot() {
        boolean moved = PropertyNames.relaxed(name).startsWith("spring.data.");
        return location.file()
                .module()
                .classPath()
                .version(SPRING_BOOT)
                .filter(boot -> boot.isAtLeast("3.0") != moved)
                .isPresent();
    }

    /** Whether the value is this word, in any letter case. */
    public boolean is(String word) {
        return word.equalsIgnoreCase(value);
    }

    @Override
    public String toString() {
        return name + " at " + location.file() + ":" + location.span().line();
    }
}
