package dev.schedlint.api.scheduling;

import dev.schedlint.api.Volume;
import org.jspecify.annotations.Nullable;

/** An open claim gets a volume: this one, or a new one where it is null. */
public record Binding(ClaimUse use, @Nullable Volume volume) {}
