package dev.schedlint.workspace;

import dev.schedlint.analysis.Analysis;
import dev.schedlint.analysis.WorkloadResult;
import java.nio.file.Path;

/** A workload on one cluster, with the analysis that can explain it. */
public record ReportedWorkload(WorkloadResult result, Analysis analysis) {
    public Path file() {
        return result.object().file().path();
    }
}
