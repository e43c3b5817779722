package dev.schedlint.controllers;

import dev.schedlint.api.Pod;
import dev.schedlint.api.Workload;
import dev.schedlint.cluster.Resident;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The labels that a controller adds to its pods, which selectors and {@code matchLabelKeys} can see. */
final class ControllerLabels {
    private ControllerLabels() {}

    /** Those that all pods of a revision share. A revision that already runs keeps the hash that it has. */
    static Map<String, String> of(Workload workload, Pod pod, List<Resident> running, String revision) {
        Map<String, String> labels = new HashMap<>(pod.labels());
        String hash = workload.name() + "-" + revision;
        for (String key : revisionKeys(workload.kind())) {
            labels.put(key, running.isEmpty() ? hash : running.get(0).labels().getOrDefault(key, hash));
        }
        if (workload.kind().endsWith("Job")
                && !workload.replicasField().parent().get("manualSelector").isTrue()) {
            for (String prefix : List.of("", "batch.kubernetes.io/")) {
                labels.putIfAbsent(prefix + "job-name", workload.name());
                labels.putIfAbsent(prefix + "controller-uid", hash);
            }
        }
        return Map.copyOf(labels);
    }

    static List<String> revisionKeys(String kind) {
        return switch (kind) {
            case "Deployment" -> List.of("pod-template-hash");
            case "Rollout" -> List.of("rollouts-pod-template-hash");
            case "StatefulSet" -> List.of("controller-revision-hash");
            case "DaemonSet" -> List.of("controller-revision-hash", "pod-template-generation");
            default -> List.of();
        };
    }

    static Map<String, String> with(Map<String, String> shared, Map<String, String> own) {
        Map<String, String> labels = new HashMap<>(shared);
        labels.putAll(own);
        return Map.copyOf(labels);
    }
}
