package dev.schedlint.api.scheduling;

/** A rejection that does not apply after all. */
public record Waived(Rejection rejection) {}
