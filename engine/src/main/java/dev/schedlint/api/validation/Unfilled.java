package dev.schedlint.api.validation;

import dev.schedlint.yaml.Field;

/** A {@link Placeholder} that stands for a whole list or mapping. */
public record Unfilled(Field field) implements Misshapen {}
