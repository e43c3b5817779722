package dev.schedlint.lsp.assist;

import dev.schedlint.api.Requirement;
import dev.schedlint.api.Spelling;
import dev.schedlint.api.Words;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.cluster.NodeIndex;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The name of a storage, priority or runtime class. */
record NamedClass(Kind kind, String name) implements Subject {
    enum Kind {
        STORAGE("StorageClass"),
        PRIORITY("PriorityClass"),
        RUNTIME("RuntimeClass");

        private final String objectKind;

        Kind(String objectKind) {
            this.objectKind = objectKind;
        }
    }

    @Override
    public String describe(Cluster cluster) {
        List<Choice> all = choices(cluster);
        String subject = kind.objectKind + " " + Prose.code(name);
        for (Choice choice : all) {
            if (choice.label().equals(name)) {
                return subject + " in " + Prose.code(cluster.name()) + ": " + Prose.plain(choice.detail()) + ".";
            }
        }
        return "The snapshot of " + Prose.code(cluster.name()) + " has no " + subject + "."
                + Prose.suggestion(
                        Spelling.nearest(name, all.stream().map(Choice::label).toList()))
                + Prose.list("It has:", all);
    }

    @Override
    public List<Choice> choices(Cluster cluster) {
        Catalog catalog = cluster.catalog();
        NodeIndex nodes = cluster.nodes();
        Stream<Choice> choices = switch (kind) {
            case STORAGE ->
                catalog.storageClasses().values().stream()
                        .map(storage -> Choice.value(
                                storage.name(),
                                reach(nodes, storage.topologies()) + ", " + storage.provisioner()
                                        + (storage.isDefault() ? ", default" : "")));
            case PRIORITY ->
                catalog.priorityClasses().values().stream()
                        .map(priority -> Choice.value(
                                priority.name(),
                                String.format(
                                        Locale.ROOT,
                                        "priority %,d%s",
                                        priority.value(),
                                        priority.globalDefault() ? ", default" : "")));
            case RUNTIME ->
                catalog.runtimeClasses().values().stream()
                        .map(runtime -> Choice.value(runtime.name(), reach(nodes, List.of(runtime.nodeSelector()))));
        };
        return choices.toList();
    }

    private static String reach(NodeIndex nodes, List<List<Requirement>> terms) {
        return Words.count(nodes.reaching(terms).size(), "node");
    }
}
