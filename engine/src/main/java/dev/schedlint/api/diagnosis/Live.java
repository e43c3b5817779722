package dev.schedlint.api.diagnosis;

/** Present when the snapshot holds the workload's own object. */
public record Live() {}
