package dev.schedlint.api.diagnosis;

import dev.schedlint.api.Rollout;
import org.jspecify.annotations.Nullable;

/** What becomes of the workload's rollout; null where it has none to speak of. */
public record Forecast(@Nullable Rollout rollout) {}
