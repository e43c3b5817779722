package dev.schedlint.api.scheduling;

/** Present when the question is about one node, whose room, ports and volumes are the other facts. */
public record Candidate() {}
