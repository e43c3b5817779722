package dev.schedlint.editor;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;

/** Writes a workspace to measure on: a dump with 30 pods to a node, web.yaml, and more Deployments under apps/. */
final class BenchCluster {
    private static final int PODS_PER_NODE = 30;
    private static final String NODE = """
            {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "node-%1$d", "labels": {
              "kubernetes.io/hostname": "node-%1$d", "topology.kubernetes.io/zone": "zone-%2$d",
              "kubernetes.io/arch": "amd64", "pool": "pool-%3$d"}},
             "spec": {"taints": [%4$s]}, "status": {"allocatable": {"cpu": "15890m", "memory": "58Gi", "pods": "110"}}}""";
    private static final String POD = """
            {"apiVersion": "v1", "kind": "Pod",
             "metadata": {"name": "%1$s-%2$d-%3$d", "namespace": "team-%4$d", "labels": {"app": "%1$s"}},
             "spec": {"nodeName": "node-%2$d", "affinity": {%5$s}, "containers": [{"name": "main", "image": "%1$s:1",
               "resources": {"requests": {"cpu": "%6$dm", "memory": "1Gi"}}, "env": [%7$s]}]},
             "status": {"phase": "Running"}}""";
    private static final String APART = """
            "podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
              {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "%s"}}}]}""";
    private static final String DEPLOYMENT = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: %1$s, namespace: team-1}
            spec:
              replicas: %2$d
              selector:
                matchLabels: {app: %1$s}
              template:
                metadata:
                  labels: {app: %1$s}
                spec:
                  containers:
                    - name: main
                      image: %1$s:1
                      resources:
                        requests: {cpu: 250m, memory: 512Mi}
                  nodeSelector:
                    kubernetes.io/arch: amd64
                  affinity:
                    podAntiAffinity:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        - topologyKey: kubernetes.io/hostname
                          labelSelector:
                            matchLabels: {app: %1$s}
                  topologySpreadConstraints:
                    - maxSkew: 1
                      topologyKey: topology.kubernetes.io/zone
                      whenUnsatisfiable: DoNotSchedule
                      labelSelector:
                        matchLabels: {app: %1$s}
            """;

    private BenchCluster() {}

    static Path write(Path folder, int nodes, int replicas, int manifests) throws IOException {
        Files.createDirectories(folder.resolve("apps"));
        Files.writeString(folder.resolve(".schedlint.yaml"), "clusters: {bench: {snapshot: cluster.json}}\n");
        Files.writeString(folder.resolve("web.yaml"), DEPLOYMENT.formatted("web", replicas));
        for (int i = 0; i < manifests; i++) {
            Files.writeString(folder.resolve("apps/app-" + i + ".yaml"), DEPLOYMENT.formatted("app-" + i, 3));
        }
        // Most of a real dump is fields that have no part in scheduling.
        String env = String.join(
                ", ", Collections.nCopies(32, "{\"name\": \"SETTING\", \"value\": \"" + "x".repeat(32) + "\"}"));
        try (Writer out = Files.newBufferedWriter(folder.resolve("cluster.json"))) {
            out.write("{\"apiVersion\": \"v1\", \"items\": [\n");
            for (int node = 0; node < nodes; node++) {
                String taint = node % 10 < 8 ? "" : "{\"key\": \"dedicated\", \"effect\": \"NoSchedule\"}";
                out.write((node == 0 ? "" : ",\n") + NODE.formatted(node, node % 3, node % 10, taint));
                for (int slot = 0; slot < PODS_PER_NODE; slot++) {
                    int service = (node * 7 + slot * 131) % (nodes * 2);
                    String app = "service-" + service;
                    out.write(",\n"
                            + POD.formatted(
                                    app,
                                    node,
                                    slot,
                                    service % 50,
                                    service % 10 == 0 ? APART.formatted(app) : "",
                                    100 + service % 4 * 100,
                                    env));
                }
            }
            out.write("\n], \"kind\": \"List\"}\n");
        }
        return folder;
    }
}
