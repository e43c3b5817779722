package dev.schedlint.analysis;

import dev.schedlint.cluster.Cluster;
import dev.schedlint.yaml.Manifest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Manifests that are judged as if applied together.
 *
 * @param cluster null to run only the rules that need no snapshot
 */
public record ApplySet(List<Manifest> manifests, @Nullable Cluster cluster, Settings settings) {}
