package dev.schedlint.api;

import dev.schedlint.yaml.Field;

/** A value that the config gives a rule. */
public record Parameter(String rule, String name, Field value) {}
