package dev.schedlint.workspace;

import dev.schedlint.suppression.Baseline;
import dev.schedlint.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes baseline files. */
public final class BaselineWriter {
    private BaselineWriter() {}

    /**
     * Records a report's findings in a baseline. What the file already holds of other files that still exist, and of
     * other clusters, stays.
     *
     * @param target the only cluster that the report is about; null for all
     */
    public static void record(Report report, Path path, @Nullable String target) {
        Path file = Workspace.absolute(path);
        List<Baseline.Sighting> findings = report.withKnown().findings().stream()
                .flatMap(finding -> (finding.clusters().isEmpty() ? List.of("") : finding.clusters())
                        .stream().map(cluster -> new Baseline.Sighting(finding.diagnostic(), cluster)))
                .toList();
        Set<Path> checked = new HashSet<>(report.files());
        findings.forEach(found -> checked.add(found.diagnostic().location().path()));
        Baseline updated = (Files.exists(file) ? Baselines.parse(file) : Baseline.empty(file))
                .updated(
                        (about, cluster) -> !Files.exists(about)
                                || (checked.contains(about)
                                        && (target == null || cluster.isEmpty() || cluster.equals(target))),
                        findings);
        try {
            AtomicFile.write(file, updated.text());
        } catch (IOException e) {
            throw CheckException.cannot("write", path, e);
        }
    }
}
