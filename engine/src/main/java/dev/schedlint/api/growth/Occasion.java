package dev.schedlint.api.growth;

/** What was stuck. */
public enum Occasion {
    /** The manifest in hand. */
    APPLY,
    NEXT_ROLLOUT,
    /** The manifest, on a cluster that holds nothing else. */
    BEST_CASE
}
