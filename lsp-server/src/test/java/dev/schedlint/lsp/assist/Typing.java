package dev.schedlint.lsp.assist;

import dev.schedlint.cluster.Cluster;
import dev.schedlint.cluster.SnapshotBuilder;
import dev.schedlint.text.SourceFile;
import dev.schedlint.yaml.YamlReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Text with a cursor, written as a bar, against a small cluster. */
record Typing(String text, int cursor) {
    static final Cluster PROD = cluster("prod", """
            kind: Node
            metadata:
              name: node1
              labels: {kubernetes.io/hostname: node1, topology.kubernetes.io/zone: eu-a, disktype: ssd, spot: "true"}
            status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}
            ---
            kind: Node
            metadata:
              name: node2
              labels: {kubernetes.io/hostname: node2, topology.kubernetes.io/zone: eu-b, disktype: hdd}
            spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
            status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}
            ---
            kind: Node
            metadata:
              name: node3
              labels: {kubernetes.io/hostname: node3, topology.kubernetes.io/zone: eu-b, disktype: ssd}
            spec: {taints: [{key: gpu, value: "true", effect: NoSchedule}]}
            status: {allocatable: {cpu: 2, memory: 8Gi, pods: 110, nvidia.com/gpu: 1}}
            ---
            kind: Pod
            metadata: {name: db}
            spec: {nodeName: node1, containers: [{name: db, resources: {requests: {cpu: 3}}}]}
            ---
            kind: StorageClass
            metadata: {name: fast}
            provisioner: ebs.csi.aws.com
            allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [eu-b]}]}]
            ---
            kind: RuntimeClass
            metadata: {name: gvisor}
            scheduling: {nodeSelector: {disktype: hdd}}
            """);

    static Typing of(String marked) {
        int cursor = marked.lastIndexOf('|');
        return new Typing(marked.substring(0, cursor) + marked.substring(cursor + 1), cursor);
    }

    static Cluster cluster(String name, String objects) {
        SnapshotBuilder builder = new SnapshotBuilder();
        YamlReader.read(new SourceFile(Path.of("cluster.yaml"), objects))
                .roots()
                .forEach(builder::add);
        return new Cluster(name, builder.build(Set.of(), null), true);
    }

    String hover(Cluster... clusters) {
        return Hovers.at(text, cursor, List.of(clusters))
                .map(Hovers.Note::markdown)
                .orElse("");
    }

    List<String> offers(Cluster... clusters) {
        return Completions.at(text, cursor, List.of(clusters)).suggestions().stream()
                .map(suggestion -> suggestion.label() + " (" + suggestion.detail() + ")")
                .toList();
    }

    String accept(String label) {
        Completions completions = Completions.at(text, cursor, List.of(PROD));
        String inserted = completions.suggestions().stream()
                .filter(suggestion -> suggestion.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(label + " is not among " + completions))
                .text();
        return text.substring(0, completions.span().start())
                + inserted
                + text.substring(completions.span().end());
    }
}
