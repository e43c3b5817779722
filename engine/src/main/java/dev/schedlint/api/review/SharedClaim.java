package dev.schedlint.api.review;

import dev.schedlint.api.Claim;
import dev.schedlint.api.Mount;
import dev.schedlint.api.NodeSet;

/** A claim that all of a workload's pods mount, and the nodes that they could be on. */
public record SharedClaim(Mount mount, Claim claim, NodeSet nodes) {}
