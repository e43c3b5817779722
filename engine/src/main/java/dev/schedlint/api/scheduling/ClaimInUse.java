package dev.schedlint.api.scheduling;

/** Some pod that has a node already mounts this claim. */
public record ClaimInUse(ClaimUse use) {}
