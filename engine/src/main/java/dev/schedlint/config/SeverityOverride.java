package dev.schedlint.config;

import dev.schedlint.api.Severity;
import dev.schedlint.yaml.Field;
import org.jspecify.annotations.Nullable;

/**
 * The severity that a config gives a rule in some files.
 *
 * @param severity null where the rule is turned off
 * @param field the entry, whose key is the rule's id
 */
public record SeverityOverride(PathPatterns paths, @Nullable Severity severity, Field field) {
    public String rule() {
        return field.name();
    }
}
