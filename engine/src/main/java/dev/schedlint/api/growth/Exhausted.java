package dev.schedlint.api.growth;

/** A pool's limits end before the new nodes that a workload needs do. */
public record Exhausted(Pool pool, int nodesLeft) {}
