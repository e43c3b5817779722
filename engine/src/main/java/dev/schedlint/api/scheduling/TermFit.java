package dev.schedlint.api.scheduling;

import dev.schedlint.api.NodeTerm;

/** How many requirements of a required node selector term a group of nodes fails. */
public record TermFit(NodeGroup group, NodeTerm term, long misses) {}
