package dev.redlint.rule.advice;

import dev.redlint.program.model.Idiom;

/**
 * An idiom that was chosen for one module.
 *
 * @param condition the releases that have it, such as "from Jedis 3.0 on"; empty where the module's is known to
 */
public record Way(Idiom idiom, String condition) {

    /** The condition in brackets, to follow the code or a title. */
    public String proviso() {
        return condition.isEmpty() ? "" : " (" + condition + ")";
    }

    /** As a help text shows it: with no receiver, simple type names and bare placeholders. */
    @Override
    public String toString() {
        return idiom.code()
                        .replaceFirst("^\\$client\\.", "")
                        .replaceAll("\\$\\{[\\w.]*\\.(\\w+)}", "$1")
                        .replace("$", "")
                + proviso();
    }
}
