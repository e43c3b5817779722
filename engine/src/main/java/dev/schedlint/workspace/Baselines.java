package dev.schedlint.workspace;

import dev.schedlint.config.ConfigException;
import dev.schedlint.suppression.Baseline;
import dev.schedlint.text.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads and writes baseline files. */
public final class Baselines {
    private final Sources sources;
    private final Memo<Path, Baseline> read = new Memo<>();

    Baselines(Sources sources) {
        this.sources = sources;
    }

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
        findings.forEach(
                found -> checked.add(found.diagnostic().location().file().path()));
        Baseline updated = (Files.exists(file) ? parse(file) : Baseline.empty(file))
                .updated(
                        (about, cluster) -> !Files.exists(about)
                                || (checked.contains(about)
                                        && (target == null || cluster.isEmpty() || cluster.equals(target))),
                        findings);
        try {
            AtomicFile.write(file, updated.text().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw CheckException.cannot("write", path, e);
        }
    }

    /** A test of whether a finding is known. A baseline that is yet to be written knows none. */
    Predicate<Baseline.Sighting> matcher(Judgement.Basis basis) {
        return basis.baseline()
                .filter(Files::exists)
                .map(file ->
                        read.get(file, sources.stamp(file), () -> parse(file)).matcher())
                .orElse(sighting -> false);
    }

    private static Baseline parse(Path file) {
        try {
            return Baseline.read(Sources.saved(file));
        } catch (ConfigException mistake) {
            throw new CheckException(mistake);
        }
    }
}
