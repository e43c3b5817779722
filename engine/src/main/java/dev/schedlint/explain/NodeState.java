package dev.schedlint.explain;

import dev.schedlint.analysis.Explanation.NodeView;
import java.util.Locale;

/** How a node stands to a workload, in the order that nodes are listed. */
enum NodeState {
    HOSTS("runs its pods"),
    OPEN("could take one"),
    REFUSES("refuses it");

    private final String legend;

    NodeState(String legend) {
        this.legend = legend;
    }

    static NodeState of(NodeView node) {
        return node.pods() > 0 ? HOSTS : node.refusals().isEmpty() ? OPEN : REFUSES;
    }

    String legend() {
        return legend;
    }

    String cssClass() {
        return name().toLowerCase(Locale.ROOT);
    }
}
