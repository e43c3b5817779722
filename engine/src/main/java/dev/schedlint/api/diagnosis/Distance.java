package dev.schedlint.api.diagnosis;

/** The sum of a barrier's weights. */
public record Distance(Barrier barrier, int value) {}
