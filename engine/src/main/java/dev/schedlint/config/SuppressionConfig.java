package dev.schedlint.config;

import dev.schedlint.yaml.Field;

/**
 * A finding that a config accepts, in files that cannot carry a comment of their own.
 *
 * @param object {@code Kind/name}; empty for every object
 * @param field the entry in the config
 */
public record SuppressionConfig(String rule, PathPatterns paths, String object, Field field) {}
