package dev.schedlint.workspace;

import dev.schedlint.policy.HangHandling;
import dev.schedlint.render.Renderers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a workspace judges, whatever its configs say.
 *
 * @param trusted whether to load the rules, and run the programs, that the workspace's own files name
 * @param snapshots snapshot files that replace every config's clusters
 * @param target the name of the only cluster to judge against, where a config has one of that name; null for all
 * @param namespace replaces the configs' default namespace
 * @param rules rules to load besides those of a config
 * @param baseline replaces the configs' baselines
 * @param cache the folder for what can be made again; null to keep nothing on disk
 */
public record Options(
        boolean trusted,
        List<SnapshotFile> snapshots,
        @Nullable String target,
        @Nullable String namespace,
        List<Path> rules,
        @Nullable Path baseline,
        @Nullable Path cache,
        Progress progress,
        Renderers renderers,
        HangHandling hangs) {

    /**
     * A file that is, or is part of, a cluster's snapshot.
     *
     * @param cluster empty to have each file that holds nodes start a cluster, which the files after it join
     */
    public record SnapshotFile(String cluster, Path file) {}

    /** Untrusted, with no cache on disk. */
    public static Options defaults() {
        return new Options(
                false, List.of(), null, null, List.of(), null, null, Progress.NONE, Renderers.NONE, HangHandling.NONE);
    }

    /** The folder that the environment names for this user's cache. */
    public static Path userCache() {
        return variable("SCHEDLINT_CACHE_DIR")
                .orElseGet(() -> variable("XDG_CACHE_HOME")
                        .or(() -> variable("LOCALAPPDATA"))
                        .orElse(Path.of(System.getProperty("user.home"), ".cache"))
                        .resolve("schedlint"));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    public Options withTrust(boolean value) {
        return new Options(value, snapshots, target, namespace, rules, baseline, cache, progress, renderers, hangs);
    }

    public Options withSnapshots(List<SnapshotFile> value) {
        return new Options(trusted, value, target, namespace, rules, baseline, cache, progress, renderers, hangs);
    }

    public Options withTarget(@Nullable String value) {
        return new Options(trusted, snapshots, value, namespace, rules, baseline, cache, progress, renderers, hangs);
    }

    public Options withNamespace(@Nullable String value) {
        return new Options(trusted, snapshots, target, value, rules, baseline, cache, progress, renderers, hangs);
    }

    public Options withRules(List<Path> value) {
        return new Options(trusted, snapshots, target, namespace, value, baseline, cache, progress, renderers, hangs);
    }

    public Options withBaseline(@Nullable Path value) {
        return new Options(trusted, snapshots, target, namespace, rules, value, cache, progress, renderers, hangs);
    }

    public Options withCache(@Nullable Path value) {
        return new Options(trusted, snapshots, target, namespace, rules, baseline, value, progress, renderers, hangs);
    }

    public Options withProgress(Progress value) {
        return new Options(trusted, snapshots, target, namespace, rules, baseline, cache, value, renderers, hangs);
    }

    public Options withRenderers(Renderers value) {
        return new Options(trusted, snapshots, target, namespace, rules, baseline, cache, progress, value, hangs);
    }

    public Options withHangs(HangHandling value) {
        return new Options(trusted, snapshots, target, namespace, rules, baseline, cache, progress, renderers, value);
    }
}
