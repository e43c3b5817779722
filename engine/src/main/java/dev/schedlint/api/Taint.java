package dev.schedlint.api;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A taint of a node. */
public record Taint(String key, String value, String effect) {
    private static final Set<String> LEAVING = Set.of(
            "ToBeDeletedByClusterAutoscaler",
            "DeletionCandidateOfClusterAutoscaler",
            "karpenter.sh/disrupted",
            "karpenter.sh/unregistered");

    /** Whether it marks a state that passes (cordoned, not ready, starting, leaving), and so should not be tolerated. */
    public boolean passing() {
        return key.startsWith("node.kubernetes.io/")
                || key.startsWith("node.cloudprovider.kubernetes.io/")
                || key.endsWith("/agent-not-ready")
                || LEAVING.contains(key);
    }

    /** The narrowest toleration of this taint, as a manifest would have it. */
    public Map<String, String> toleration() {
        Map<String, String> toleration = new LinkedHashMap<>();
        toleration.put("key", key);
        toleration.put("operator", value.isEmpty() ? "Exists" : "Equal");
        if (!value.isEmpty()) {
            toleration.put("value", value);
        }
        toleration.put("effect", effect);
        return toleration;
    }

    @Override
    public String toString() {
        return key + (value.isEmpty() ? "" : "=" + value) + ":" + effect;
    }
}
