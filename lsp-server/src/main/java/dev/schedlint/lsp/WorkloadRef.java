package dev.schedlint.lsp;

import dev.schedlint.lsp.judging.Document;
import dev.schedlint.lsp.judging.FileReport;
import dev.schedlint.workspace.ReportedWorkload;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Names a workload in a way that lasts while its file is edited.
 *
 * @param line where it starts or, without {@code workload}, any line in it; from 0
 * @param workload its kind, namespace and name
 */
public record WorkloadRef(
        String uri,
        int line,
        @Nullable String workload,
        @Nullable String cluster) {
    static WorkloadRef to(ReportedWorkload workload, Document document) {
        return new WorkloadRef(
                document.uri(),
                lineOf(workload),
                workload.result().id().toString(),
                workload.result().cluster());
    }

    /** By name or, if that is being retyped, by place. On the same cluster while the file is still judged against it. */
    Optional<ReportedWorkload> in(FileReport report) {
        Comparator<ReportedWorkload> best = Comparator.comparing((ReportedWorkload one) -> !isNamed(one))
                .thenComparing(one -> workload == null && lineOf(one) > line)
                .thenComparing(one -> Math.abs(lineOf(one) - line))
                .thenComparing(one -> !Objects.equals(one.result().cluster(), cluster));
        return report.workloads().stream()
                .filter(one -> workload == null || isNamed(one) || lineOf(one) == line)
                .min(best);
    }

    private boolean isNamed(ReportedWorkload one) {
        return one.result().id().toString().equals(workload);
    }

    private static int lineOf(ReportedWorkload workload) {
        return Ranges.of(workload.result().object().location()).getStart().getLine();
    }
}
