package dev.schedlint.api.diagnosis;

/** Present when the cluster already runs the workload as it is, and the snapshot does not hold its pods. */
public record UnseenPods() {}
