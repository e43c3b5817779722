package dev.schedlint.api;

import java.util.Locale;

/** What Kubernetes does with a workload. */
public enum Verdict {
    SCHEDULABLE,
    PARTIAL,
    UNSCHEDULABLE,
    REJECTED,
    NEEDS_SCALE_UP,
    UNKNOWN;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
