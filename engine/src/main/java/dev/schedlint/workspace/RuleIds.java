package dev.schedlint.workspace;

import dev.schedlint.api.Spelling;
import dev.schedlint.config.Config;
import dev.schedlint.config.SeverityOverride;
import dev.schedlint.drools.RuleInfo;
import dev.schedlint.yaml.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Holds the rule ids in a config to the rules that exist. */
final class RuleIds {
    private RuleIds() {}

    /**
     * A notice for each id that no loaded rule has. That alone is no mistake, since another run may load the rule.
     *
     * @throws CheckException if the id is a slip for one that exists
     */
    static List<String> notices(Judgement.Basis basis) {
        Config config = basis.config();
        List<Field> keys = Stream.concat(
                        config.severities().stream().map(SeverityOverride::field),
                        config.document().get("parameters").entries().stream())
                .toList();
        if (keys.isEmpty() || !basis.hasEveryRule()) {
            return List.of();
        }
        List<String> known =
                basis.rules().described().stream().map(RuleInfo::id).toList();
        List<String> notices = new ArrayList<>();
        for (Field key : keys) {
            if (!known.contains(key.name())) {
                String meant = Spelling.nearest(key.name(), known);
                if (!meant.isEmpty()) {
                    throw new CheckException(
                            key.keyLocation(), "There is no rule " + key.name() + "." + Spelling.hint(meant));
                }
                notices.add(config.file() + " names the rule " + key.name()
                        + ", which is not loaded. See `schedlint rules list`.");
            }
        }
        config.document()
                .get("parameters")
                .entries()
                .forEach(rule -> refuseSlips(rule, basis.policy().parameterNames(rule.name())));
        return notices;
    }

    /** A rule is silent without its parameter, so a misspelt one would turn it off unnoticed. */
    private static void refuseSlips(Field rule, List<String> known) {
        for (Field parameter : rule.entries()) {
            String meant = known.contains(parameter.name()) ? "" : Spelling.nearest(parameter.name(), known);
            if (!meant.isEmpty()) {
                throw new CheckException(
                        parameter.keyLocation(),
                        rule.name() + " has no parameter " + parameter.name() + "." + Spelling.hint(meant));
            }
        }
    }
}
