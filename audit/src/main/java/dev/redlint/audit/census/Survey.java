package dev.redlint.audit.census;

import java.util.List;
import java.util.Map;

/**
 * What a reading gave beside the keys that it put into the census.
 *
 * @param sources the files or servers whose keys were read
 * @param keys how many they hold, which for a sample is more than were read
 * @param servers none for dumps
 * @param skipped each check that could not be made, and why
 */
public record Survey(List<String> sources, long keys, List<Server> servers, List<String> skipped) {

    /**
     * What a running server says about itself.
     *
     * @param info the fields of INFO
     * @param settings its configuration as the lines of a {@code redis.conf}, each split into words
     * @param unknownSettings the names of those that it would not tell
     */
    public record Server(
            String name,
            Map<String, String> info,
            List<List<String>> settings,
            List<String> unknownSettings,
            List<SlowCommand> slowLog) {}

    /** An entry of the slow log. The argument is its key, if it has one; otherwise it may be a value. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    public record SlowCommand(String command, byte[] argument, long micros) {}
}
