package dev.schedlint.lsp;

import dev.schedlint.cluster.Cluster;
import dev.schedlint.config.ClusterConfig;
import dev.schedlint.config.Config;
import dev.schedlint.lsp.judging.Session;
import dev.schedlint.workspace.CheckException;
import dev.schedlint.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@code schedlint/status}: which clusters a file targets.
 *
 * @param config the URI of the config that governs it
 * @param chosen the one cluster that the user has switched to
 */
public record Status(
        @Nullable String config,
        List<Target> clusters,
        @Nullable String chosen) {
    /**
     * One of the clusters. Its size and time are absent until it is loaded.
     *
     * @param active whether its results are shown
     */
    public record Target(
            String name,
            boolean active,
            List<String> snapshots,
            @Nullable Integer nodes,
            @Nullable String takenAt) {}

    static Status of(Path file, Workspace workspace, Session session) {
        String config = Config.find(file.getParent())
                .map(found -> found.toUri().toString())
                .orElse(null);
        List<ClusterConfig> targets = targets(file, workspace);
        String chosen = targets.stream()
                .map(ClusterConfig::name)
                .filter(name -> name.equals(session.chosen()))
                .findAny()
                .orElse(null);
        List<Cluster> loaded = session.targets(file);
        return new Status(
                config,
                targets.stream().map(target -> target(target, chosen, loaded)).toList(),
                chosen);
    }

    private static List<ClusterConfig> targets(Path file, Workspace workspace) {
        try {
            return workspace.config(file).clusters().stream()
                    .filter(cluster ->
                            file.endsWith(Config.FILE_NAME) || cluster.paths().covers(file))
                    .toList();
        } catch (CheckException shownAsASquiggle) {
            return List.of();
        }
    }

    private static Target target(ClusterConfig config, @Nullable String chosen, List<Cluster> loaded) {
        Optional<Cluster> cluster =
                loaded.stream().filter(one -> one.name().equals(config.name())).findAny();
        return new Target(
                config.name(),
                chosen == null || chosen.equals(config.name()),
                config.snapshots().stream()
                        .map(snapshot -> snapshot.toUri().toString())
                        .toList(),
                cluster.map(one -> one.nodes().size()).orElse(null),
                cluster.map(one -> one.snapshot().takenAt())
                        .map(Instant::toString)
                        .orElse(null));
    }
}
