package dev.schedlint.api;

import java.util.Locale;

/** Whether the update in hand, or else the next restart, finishes. */
public enum Rollout {
    COMPLETES,
    MAY_STALL,
    STALLS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
