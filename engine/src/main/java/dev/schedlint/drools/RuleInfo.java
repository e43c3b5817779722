package dev.schedlint.drools;

import dev.schedlint.api.Severity;

/**
 * The metadata of a rule that reports findings. Several DRL rules may share an id.
 *
 * @param id its {@code @id}, or else its name
 * @param link the address of its page; empty for none
 * @param pack the name of the pack that it came from
 */
public record RuleInfo(String id, Severity severity, String summary, String link, String pack) {}
