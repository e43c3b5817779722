package dev.schedlint.api.scheduling;

import dev.schedlint.api.NodeSet;
import dev.schedlint.api.Spread;

/** Nodes that a spread constraint leaves out of its domains. */
public record Uncounted(Spread spread, NodeSet nodes) {}
