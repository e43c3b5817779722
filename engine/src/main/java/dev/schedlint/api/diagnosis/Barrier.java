package dev.schedlint.api.diagnosis;

import dev.schedlint.api.NodeSet;
import dev.schedlint.api.scheduling.Obstacle;
import java.util.List;

/** Nodes that the same obstacles close to a pod. */
public record Barrier(NodeSet nodes, List<Obstacle> obstacles) {}
