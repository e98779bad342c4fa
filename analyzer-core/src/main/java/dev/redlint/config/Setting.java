package dev.redlint.config;

import dev.redlint.finding.Severity;
import dev.redlint.rule.RedisVersion;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One key of {@code redlint.yml}. A constant here is all that the reader and the JSON Schema need to know of it.
 *
 * @param fallback the value where the file gives none
 */
public record Setting<T>(String name, Shape shape, T fallback, String description) {
    public static final String VERSION_PATTERN = "^([0-9]{1,3})(?:\\.([0-9]{1,3}))?(?:\\.[0-9]+)?$";
    public static final String DURATION_PATTERN = "^([1-9][0-9]{0,8}) ?(ms|s)$";
    public static final String SIZE_PATTERN = "^([1-9][0-9]{0,8}) ?([KkMmGg]?[Bb])?$";
    public static final String PERCENT_PATTERN = "^([1-9][0-9]?|100) ?%$";
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> EXTENDS = define(
            "extends",
            Shape.TEXT,
            "",
            "The rule set that this file adds to: a path, or a Maven artifact as group:name:version.");
    public static final Setting<List<String>> LOCKED = define(
            "locked",
            Shape.NAMES,
            List.of(),
            "Rules that a file which extends this one cannot lower, and settings that it cannot set.");
    public static final Setting<Boolean> REQUIRE_REASONS =
            define("require-reasons", Shape.FLAG, false, "Whether each suppression must give a reason.");
    public static final Setting<Preset> PRESET = define(
            "preset", Shape.PRESET, Preset.RECOMMENDED, "The rules that are on. strict adds the house-style rules.");
    public static final Setting<Map<String, Severity>> RULES =
            define("rules", Shape.SEVERITIES, Map.of(), "The severity of single rules, which overrides the preset.");
    public static final Setting<List<Glob>> EXCLUDE = define(
            "exclude",
            Shape.GLOBS,
            List.of(),
            "Files and folders in which nothing is reported, as globs from the root.");
    public static final Setting<List<String>> PERMANENT_KEYS = define(
            "permanent-keys", Shape.TEXTS, List.of(), "Keys that are meant never to expire. * stands for any text.");
    public static final Setting<List<String>> SMALL_KEYS = define(
            "small-keys", Shape.TEXTS, List.of(), "Collections that are known to stay small. * stands for any text.");
    public static final Setting<List<String>> HOT_KEYS =
            define("hot-keys", Shape.TEXTS, List.of(), "Keys that many requests read at once. * stands for any text.");
    public static final Setting<List<String>> BANNED_COMMANDS = define(
            "banned-commands", Shape.COMMANDS, List.of(), "Commands that dangerous-command reports beside its own.");
    public static final Setting<List<String>> WRAPPER_CLASSES = define(
            "wrapper-classes",
            Shape.TEXTS,
            List.of(),
            "The only classes that may call a Redis client, by simple or qualified name. * stands for any text.");
    public static final Setting<Optional<String>> KEY_PATTERN = define(
            "key-pattern", Shape.REGEX, Optional.empty(), "The regular expression that key-naming holds every key to.");
    public static final Setting<Duration> MAX_TIMEOUT = define(
            "max-timeout",
            Shape.DURATION,
            RuleSettings.DEFAULT_MAX_TIMEOUT,
            "The longest command timeout that client-timeout accepts, such as 500ms or 2s.");
    public static final Setting<RedisVersion> REDIS_VERSION = define(
            "redis-version",
            Shape.VERSION,
            RedisVersion.DEFAULT,
            "The oldest Redis server in use. Advice and fixes keep to its commands.");
    public static final Setting<Optional<Charset>> ENCODING = define(
            "encoding",
            Shape.CHARSET,
            Optional.empty(),
            "The charset of the sources, in place of the build's or UTF-8.");
    public static final Setting<Boolean> INCLUDE_TESTS =
            define("include-tests", Shape.FLAG, false, "Whether test sources are analyzed.");
    public static final Setting<Boolean> INCLUDE_GENERATED =
            define("include-generated", Shape.FLAG, false, "Whether generated sources are analyzed.");
    public static final Setting<List<String>> LIBRARIES = define(
            "libraries",
            Shape.TEXTS,
            List.of(),
            "More libraries to follow calls into: a jar or folder from the root, group:name, or group:* for a company group.");
    public static final Setting<String> MODELS =
            define("models", Shape.TEXT, "", "What the methods of a closed-source wrapper send, in the model format.");

    public static final Setting<Long> AUDIT_BIG_STRING = define(
            "audit-big-string", Shape.SIZE, 10L << 10, "The longest string that the audit accepts, such as 10KB.");
    public static final Setting<Long> AUDIT_BIG_COLLECTION = define(
            "audit-big-collection", Shape.COUNT, 5000L, "The most members that the audit accepts in a collection.");
    public static final Setting<Long> AUDIT_SMALL_COLLECTION = define(
            "audit-small-collection",
            Shape.COUNT,
            1000L,
            "The most members of a collection that the audit calls small.");
    public static final Setting<Long> AUDIT_MANY_KEYS = define(
            "audit-many-keys",
            Shape.COUNT,
            1000L,
            "How many keys of one pattern are too many to have no TTL, or to expire in one second.");
    public static final Setting<Long> AUDIT_HOT_COUNT =
            define("audit-hot-count", Shape.COUNT, 50L, "The LFU count from which the audit calls a key hot.");
    public static final Setting<Long> AUDIT_MAX_MEMORY = define(
            "audit-max-memory", Shape.PERCENT, 80L, "The share of maxmemory that the audit accepts, such as 80%.");
    public static final Setting<Double> AUDIT_MAX_FRAGMENTATION = define(
            "audit-max-fragmentation", Shape.RATIO, 1.5, "The highest fragmentation ratio that the audit accepts.");
    public static final Setting<Duration> AUDIT_MAX_FORK = define(
            "audit-max-fork",
            Shape.DURATION,
            Duration.ofMillis(500),
            "The longest fork that the audit accepts, such as 500ms.");

    /** How a value is written, and the Java type that it is read as. */
    public enum Shape {
        /** {@code Boolean}. */
        FLAG,
        /** {@code String}. */
        TEXT,
        /** {@code List<String>}. */
        TEXTS,
        /** {@code List<String>}, the ids of rules and the names of settings. */
        NAMES,
        /** {@code List<String>}, in upper case. */
        COMMANDS,
        /** {@code Optional<String>}, a valid regular expression. */
        REGEX,
        /** {@code Duration}. */
        DURATION,
        /** {@code Long}, above 0. */
        COUNT,
        /** {@code Long}, in bytes. */
        SIZE,
        /** {@code Long}, from 1 to 100. */
        PERCENT,
        /** {@code Double}, 1 or more. */
        RATIO,
        /** {@code List<Glob>}. */
        GLOBS,
        /** {@code Optional<Charset>}. */
        CHARSET,
        /** {@code RedisVersion}. */
        VERSION,
        /** {@code Preset}. */
        PRESET,
        /** {@code Map<String, Severity>}, by rule id. */
        SEVERITIES
    }

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    /** What {@code locked} can list. */
    public static List<String> lockable(List<RuleDescription> rules) {
        return Stream.concat(
                        rules.stream().map(RuleDescription::id),
                        ALL.stream().filter(each -> !each.equals(EXTENDS)).map(Setting::name))
                .toList();
    }

    @SuppressWarnings("unchecked") // The shape fixes the type of the value.
    T in(Map<String, Object> values) {
        return (T) values.getOrDefault(name, fallback);
    }

    private static <T> Setting<T> define(String name, Shape shape, T fallback, String description) {
        Setting<T> setting = new Setting<>(name, shape, fallback, description);
        ALL.add(setting);
        return setting;
    }
}
