package dev.schedlint.drools;

/**
 * Why a rule was set aside.
 *
 * @param rule its name in the DRL
 * @param cause what it did, as the rest of a sentence that starts with the rule
 */
public record RuleFault(String rule, String cause) {}
