package dev.schedlint.api;

import java.util.Objects;

/** A node that policy keeps a workload off. The rule's finding is made if the scheduler could still put a pod there. */
public record Forbidden(Node node, String description) {
    public Forbidden {
        Objects.requireNonNull(node, "there is no node to forbid");
        Objects.requireNonNull(description, "a forbidden node needs a description");
    }

    /** The description names such nodes in the finding: "GPU" gives "may land on 4 GPU nodes". */
    public static Forbidden node(Node node, String description) {
        return new Forbidden(node, description);
    }
}
