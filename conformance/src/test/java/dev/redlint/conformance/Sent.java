package dev.redlint.conformance;

import dev.redlint.program.model.Flag;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A command that the server saw, in the models' terms.
 *
 * @param lifetime in milliseconds from now; null where the command gives none
 * @param words empty where the server refused the command, and only its name is known
 */
record Sent(
        String name,
        Supplier<List<String>> keys,
        Set<Flag> flags,
        Long lifetime,
        List<String> words,
        boolean inScript) {
    static final Set<Flag> OPTIONS =
            EnumSet.of(Flag.NX, Flag.XX, Flag.GT, Flag.LT, Flag.KEEPTTL, Flag.PERSIST, Flag.IFEQ, Flag.BY_VALUE);

    static Sent rejected(String command) {
        return new Sent(family(command), List::of, Set.of(), null, List.of(), false);
    }

    static Sent of(List<String> words, Supplier<List<String>> keys, boolean inScript) {
        List<String> upper =
                words.stream().map(word -> word.toUpperCase(Locale.ROOT)).toList();
        String name = family(upper.get(0));
        return new Sent(name, keys, flags(name, upper), lifetime(upper), words, inScript);
    }

    /** One name for the commands that no rule tells apart. */
    static String family(String command) {
        String name = command.toUpperCase(Locale.ROOT);
        return switch (name) {
            case "SETEX", "PSETEX", "SETNX" -> "SET";
            case "MSETEX" -> "MSET";
            case "HMSET", "HSETEX" -> "HSET";
            case "PEXPIRE", "EXPIREAT", "PEXPIREAT" -> "EXPIRE";
            case "HPEXPIRE", "HEXPIREAT", "HPEXPIREAT" -> "HEXPIRE";
            case "PTTL" -> "TTL";
            case "SORT_RO" -> "SORT";
            case "XDELEX" -> "XDEL";
            case "DELEX" -> "DEL";
            case "INCRBY", "INCRBYFLOAT", "DECR", "DECRBY" -> "INCR";
            case "HINCRBYFLOAT" -> "HINCRBY";
            case "SMISMEMBER" -> "SISMEMBER";
            case "ZMSCORE" -> "ZSCORE";
            case "ZREVRANGE", "ZRANGEBYSCORE", "ZREVRANGEBYSCORE", "ZRANGEBYLEX", "ZREVRANGEBYLEX" -> "ZRANGE";
            case "EVALSHA", "EVAL_RO", "EVALSHA_RO" -> "EVAL";
            default -> name;
        };
    }

    boolean isRejected() {
        return words.isEmpty();
    }

    private static Set<Flag> flags(String name, List<String> words) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        for (String word : words) {
            switch (word) {
                case "NX", "FNX", "SETNX" -> flags.add(Flag.NX);
                case "XX", "FXX" -> flags.add(Flag.XX);
                case "IFEQ", "IFDEQ" -> flags.add(Flag.IFEQ);
                case "GT", "LT", "KEEPTTL", "PERSIST" -> flags.add(Flag.valueOf(word));
                default -> {
                    if (name.equals("ZRANGE") && word.matches(".*BY(SCORE|LEX)")) {
                        flags.add(Flag.BY_VALUE);
                    }
                }
            }
        }
        // No rule reads the options of these.
        return Set.of("ZADD", "GEOADD", "PERSIST", "EVAL").contains(name) ? Set.of() : flags;
    }

    private static Long lifetime(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            int at = i == 0 ? 2 : i + 1;
            if (at < words.size() && words.get(at).matches("-?\\d{1,15}")) {
                long amount = Long.parseLong(words.get(at));
                Long lifetime =
                        switch (words.get(i)) {
                            case "EX", "SETEX", "EXPIRE", "HEXPIRE" -> amount * 1000;
                            case "PX", "PSETEX", "PEXPIRE", "HPEXPIRE" -> amount;
                            case "EXAT", "EXPIREAT", "HEXPIREAT" -> amount * 1000 - System.currentTimeMillis();
                            case "PXAT", "PEXPIREAT", "HPEXPIREAT" -> amount - System.currentTimeMillis();
                            default -> null;
                        };
                if (lifetime != null) {
                    return lifetime;
                }
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return isRejected() ? "refused " + name : String.join(" ", words).replaceAll("(?s)^(\\S+ ).{100,}", "$1…");
    }
}
