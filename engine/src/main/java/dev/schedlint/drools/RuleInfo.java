package dev.schedlint.drools;

import dev.schedlint.api.Severity;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.model.Rule;

/**
 * The metadata of a rule. Several DRL rules may share an id.
 *
 * @param id its {@code @id}, or else its name
 * @param link the address of its page; empty for none
 * @param pack the name of the pack that it came from
 * @param optIn whether it is off until a config gives it a severity
 * @param amends whether its {@code @stage} has it amend pods, and so report nothing
 */
public record RuleInfo(
        String id, Severity severity, String summary, String link, String pack, boolean optIn, boolean amends) {
    static RuleInfo of(Rule rule, String pack) {
        return new RuleInfo(
                metadata(rule, "id", rule.getName()),
                severity(metadata(rule, "severity", "warning")),
                metadata(rule, "summary", ""),
                metadata(rule, "link", ""),
                pack,
                Boolean.parseBoolean(metadata(rule, "optIn", "false")),
                metadata(rule, "stage", "").equals(Stage.MUTATION.toString()));
    }

    /** The value of a rule's annotation, on one line. */
    static String metadata(Rule rule, String name, String fallback) {
        Object value = rule.getMetaData(name);
        if (value == null) {
            return fallback;
        }
        String text = StringEscapeUtils.unescapeJava(value.toString().replaceAll("^\"|\"$", ""));
        return text.replaceAll("\\s+", " ").strip();
    }

    static RuleInfo fromLine(String line, String pack) {
        String[] columns = line.split("\t", -1);
        return new RuleInfo(
                columns[0],
                severity(columns[1]),
                columns[2],
                columns[3],
                pack,
                Boolean.parseBoolean(columns[4]),
                Boolean.parseBoolean(columns[5]));
    }

    /** As a line of a pack's index. */
    String toLine() {
        return String.join("\t", id, severity.toString(), summary, link, String.valueOf(optIn), String.valueOf(amends));
    }

    private static Severity severity(String word) {
        return Severity.valueOf(word.toUpperCase(Locale.ROOT));
    }

    public RuleInfo from(String otherPack) {
        return new RuleInfo(id, severity, summary, link, otherPack, optIn, amends);
    }

    public boolean builtIn() {
        return pack.equals(RulePack.BUILT_IN);
    }
}
