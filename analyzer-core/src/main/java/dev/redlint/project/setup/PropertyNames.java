package dev.redlint.project.setup;

import java.util.Locale;

/** Compares names as Spring's relaxed binding does, and takes Boot 2's Redis prefix for Boot 3's. */
final class PropertyNames {
    private PropertyNames() {}

    static String canonical(String name) {
        String plain = relaxed(name).replaceAll("\\[\\d+]|]", "").replaceAll("\\.?\\[", ".");
        return (plain + ".").startsWith("spring.data.redis.") ? plain.replaceFirst("data\\.", "") : plain;
    }

    /** Text without the letter case, dashes and underscores that a name may vary in. */
    static String relaxed(String text) {
        return text.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }
}
