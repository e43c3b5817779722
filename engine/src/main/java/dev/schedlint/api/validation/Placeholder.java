package dev.schedlint.api.validation;

import dev.schedlint.yaml.Field;

/** A scheduling field whose value a tool is yet to fill in. */
public record Placeholder(Field field) {}
