package dev.schedlint.api;

import java.util.Map;

/** A namespace. Its labels include {@code kubernetes.io/metadata.name}. */
public record Namespace(String name, Map<String, String> labels, Map<String, String> annotations) {}
