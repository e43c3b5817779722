package dev.schedlint.workspace;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.analysis.ProvenFix;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A diagnostic that the user is to see, with the severity that the config gives it. */
public final class ReportedFinding {
    private final Diagnostic diagnostic;
    private final List<String> clusters;
    private final Supplier<List<ProvenFix>> prover;
    private @Nullable List<ProvenFix> fixes;

    ReportedFinding(Diagnostic diagnostic, List<String> clusters, Supplier<List<ProvenFix>> prover) {
        this.diagnostic = diagnostic;
        this.clusters = clusters;
        this.prover = prover;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    public Path file() {
        return diagnostic.location().file().path();
    }

    /** The clusters on which it was found in these same words; none without a snapshot. */
    public List<String> clusters() {
        return clusters;
    }

    /** The fixes that help, and harm on no other cluster, best first. They are proven on the first call. */
    public synchronized List<ProvenFix> fixes() {
        if (fixes == null) {
            fixes = prover.get();
        }
        return fixes;
    }

    /** The edit that adds a comment which suppresses this finding, where the file can take one. */
    public Optional<ProvenFix> suppression() {
        return Optional.empty();
    }
}
