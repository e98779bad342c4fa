package dev.redlint.audit.code;

import dev.redlint.finding.KeyUsage.Access;
import java.util.List;

/**
 * A line of code that uses a key.
 *
 * @param service empty for the project that was analyzed in this run
 * @param file from the root of its project
 * @param owners by CODEOWNERS
 */
public record Call(
        String service, String file, int line, String method, Access access, String command, List<String> owners) {

    /** As in {@code orders: src/Cart.java:24}. */
    public String place() {
        return (service.isEmpty() ? "" : service + ": ") + file + ":" + line;
    }

    /** Whether it sends this command, with any options. */
    public boolean sends(String name) {
        return command.equals(name) || command.startsWith(name + " ");
    }

    public static List<String> ownersOf(List<Call> calls) {
        return calls.stream().flatMap(call -> call.owners.stream()).distinct().toList();
    }
}
