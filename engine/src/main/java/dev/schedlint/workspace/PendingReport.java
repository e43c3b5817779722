package dev.schedlint.workspace;

import dev.schedlint.pending.PendingPods;
import java.util.List;

/** Why some pods wait for a node on a cluster. */
public record PendingReport(String cluster, PendingPods pods, Report report) {
    /** All their workloads and findings in one report. */
    public static Report join(List<PendingReport> all) {
        return Report.join(all.stream().map(PendingReport::report).toList());
    }
}
