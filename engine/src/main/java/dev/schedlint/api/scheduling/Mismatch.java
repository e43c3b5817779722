package dev.schedlint.api.scheduling;

import dev.schedlint.api.NodeRequirement;

/** A group of nodes fails one requirement. */
public record Mismatch(NodeGroup group, NodeRequirement requirement) {}
