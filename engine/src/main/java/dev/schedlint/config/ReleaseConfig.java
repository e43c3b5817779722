package dev.schedlint.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry under {@code helm}.
 *
 * @param values the strongest last
 * @param name null where the entry gives none, as is the namespace
 */
public record ReleaseConfig(
        NamedPath chart,
        List<NamedPath> values,
        @Nullable String name,
        @Nullable String namespace) {}
