package dev.schedlint.cli;

import dev.schedlint.cli.rules.RuleFlags;
import dev.schedlint.render.Renderers;
import dev.schedlint.workspace.Options;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that judges manifests. */
final class WorkspaceFlags {
    @Option(
            names = {"-c", "--cluster"},
            paramLabel = "[NAME=]FILE",
            description = "A snapshot to use instead of the config's clusters. Repeat it for more clusters; a file"
                    + " without nodes, or with the same NAME, adds to one.")
    private List<String> clusters = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "Judge against this one of the clusters.")
    private @Nullable String target;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "The namespace of objects that name none.")
    private @Nullable String namespace;

    @Option(
            names = "--values",
            paramLabel = "FILE",
            description = "A Helm values file for the charts being checked. Repeat it for more; the last wins.")
    private List<Path> values = new ArrayList<>();

    @Mixin
    private RuleFlags ruleFlags = new RuleFlags();

    Options options() {
        return ruleFlags
                .options()
                .withSnapshots(clusters.stream().map(WorkspaceFlags::snapshot).toList())
                .withTarget(target)
                .withNamespace(namespace)
                .withRenderers(new Renderers(new InstalledPrograms(), values));
    }

    static Options.SnapshotFile snapshot(String given) {
        // Unlike a Path, a File may be made of text that is no path, as prod=C:\prod.json is not on Windows.
        int equals = new File(given).exists() ? -1 : given.indexOf('=');
        return new Options.SnapshotFile(given.substring(0, Math.max(0, equals)), Path.of(given.substring(equals + 1)));
    }
}
