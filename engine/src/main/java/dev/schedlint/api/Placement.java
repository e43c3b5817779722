package dev.schedlint.api;

/**
 * Where the simulation put a workload's pods.
 *
 * @param used the nodes that got one, in the order of choosing that placed the fewest
 * @param possible the nodes that its labels, taints, volumes and size allow, now or once they have room
 */
public record Placement(NodeSet used, NodeSet possible) {}
