package dev.redlint.audit.check;

import dev.redlint.audit.census.Peak;
import dev.redlint.audit.census.Tally;
import dev.redlint.audit.code.Call;
import dev.redlint.audit.code.KeyText;
import java.util.List;

/**
 * The keys of one pattern, and who writes them.
 *
 * @param inCode whether the pattern is the code's, and not a shape inferred from the keys
 */
public record Row(String pattern, boolean inCode, Tally tally, List<Call> writers, View view) {

    /**
     * How what was counted is shown.
     *
     * @param scale how many keys each one that was read stands for
     */
    public record View(double scale, boolean fullKeys) {
        public boolean isSample() {
            return scale > 1;
        }
    }

    public long keys() {
        return scaled(tally.keys());
    }

    public long bytes() {
        return scaled(tally.bytes);
    }

    public long withoutTtl() {
        return scaled(tally.withoutTtl);
    }

    public long scaled(long count) {
        return Math.round(count * view.scale);
    }

    public List<String> owners() {
        return Call.ownersOf(writers);
    }

    /** The only way for a real key to get into a report. Masked, it shows nothing that the pattern does not. */
    public String name(Peak key) {
        return view.fullKeys ? KeyText.shown(KeyText.decoded(key.key())) : pattern.replace("*", "***");
    }
}
