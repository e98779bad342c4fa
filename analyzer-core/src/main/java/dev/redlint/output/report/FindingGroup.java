package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The calls that share a key and a cause, which a person reads as one thing to fix.
 *
 * @param findings the one that stands for them all comes first
 */
public record FindingGroup(List<Finding> findings) {
    private static final String KEYS_RULE = "keys-command";

    /** What differs between two sentences about one cause: a key's holes, and the methods that they name. */
    private static final Pattern PARTICULARS = Pattern.compile("<[^<>]*>|\\b[A-Z][\\w$]*\\.[\\w$]+");

    /** The worst first and, among equals, those with the most calls. */
    public static List<FindingGroup> of(List<Finding> findings) {
        Map<Object, List<Finding>> byCause = new LinkedHashMap<>();
        for (Finding finding : findings) {
            byCause.computeIfAbsent(cause(finding), first -> new ArrayList<>()).add(finding);
        }
        List<FindingGroup> groups = new ArrayList<>();
        for (List<Finding> members : byCause.values()) {
            // A KEYS call stands before its callers, since it is the one to change.
            members.sort(Comparator.comparing(
                            (Finding each) -> isKeys(each) && !each.chain().isEmpty())
                    .thenComparing(Finding.WORST_FIRST));
            groups.add(new FindingGroup(members));
        }
        groups.sort(Comparator.comparing(FindingGroup::worst, Finding.WORST_FIRST)
                .thenComparing(group -> -group.findings.size()));
        return groups;
    }

    public Finding head() {
        return findings.get(0);
    }

    List<Finding> others() {
        return findings.subList(1, findings.size());
    }

    /** Whether the others are the callers of the first. */
    boolean isOneCommand() {
        return isKeys(head()) && head().chain().isEmpty();
    }

    /** Whether a member's help says more than the first one's. */
    boolean hasOwnHelp(Finding member) {
        return !isOneCommand()
                && !member.help().isEmpty()
                && !gist(member.help()).equals(gist(head().help()));
    }

    private Finding worst() {
        return findings.stream().min(Finding.WORST_FIRST).orElseThrow();
    }

    private static Object cause(Finding finding) {
        if (isKeys(finding)) {
            List<Step> chain = finding.chain();
            Location command = chain.isEmpty()
                    ? finding.location()
                    : chain.get(chain.size() - 1).location();
            return List.of(finding.severity(), command.file(), command.span());
        }
        String pattern = Finding.patternOf(finding.key());
        if (!namesAKey(pattern)) {
            return finding;
        }
        return List.of(finding.ruleId(), finding.severity(), pattern, gist(finding.message()));
    }

    /** Two patterns of holes and punctuation alone may be any two keys. */
    static boolean namesAKey(String pattern) {
        return pattern.chars().anyMatch(Character::isLetterOrDigit);
    }

    private static String gist(String sentence) {
        return PARTICULARS.matcher(sentence).replaceAll("*");
    }

    private static boolean isKeys(Finding finding) {
        return finding.ruleId().equals(KEYS_RULE);
    }
}
