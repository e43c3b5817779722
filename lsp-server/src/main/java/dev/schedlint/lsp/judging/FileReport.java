package dev.schedlint.lsp.judging;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.policy.Policy;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.ReportedFinding;
import dev.schedlint.workspace.ReportedWorkload;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one file.
 *
 * @param problems why it could not be judged, or what is wrong with it as a config
 * @param clusters those that it is judged against, if it is open
 * @param policy the rules that judged it, with their pages
 */
public record FileReport(
        List<ReportedFinding> findings,
        List<Diagnostic> problems,
        List<ReportedWorkload> workloads,
        List<Cluster> clusters,
        @Nullable Policy policy) {
    public static final FileReport EMPTY = new FileReport(List.of(), List.of(), List.of(), List.of(), null);

    static FileReport of(Diagnostic problem) {
        return new FileReport(List.of(), List.of(problem), List.of(), List.of(), null);
    }

    static Map<Path, FileReport> byFile(Report report, Policy policy) {
        Map<Path, List<ReportedFinding>> findings =
                report.findings().stream().collect(Collectors.groupingBy(ReportedFinding::file));
        Map<Path, List<ReportedWorkload>> workloads =
                report.workloads().stream().collect(Collectors.groupingBy(ReportedWorkload::file));
        Map<Path, FileReport> files = new HashMap<>();
        Stream.concat(findings.keySet().stream(), workloads.keySet().stream())
                .forEach(file -> files.put(
                        file,
                        new FileReport(
                                findings.getOrDefault(file, List.of()),
                                List.of(),
                                workloads.getOrDefault(file, List.of()),
                                List.of(),
                                policy)));
        return files;
    }

    public List<Diagnostic> diagnostics() {
        return Stream.concat(problems.stream(), findings.stream().map(ReportedFinding::diagnostic))
                .toList();
    }

    FileReport on(List<Cluster> targets) {
        return new FileReport(findings, problems, workloads, targets, policy);
    }

    /** What bears on one cluster; all of it where the file is not judged against that cluster. */
    FileReport only(@Nullable String cluster) {
        if (cluster == null
                || (clusters.stream().noneMatch(target -> target.name().equals(cluster))
                        && workloads.stream()
                                .noneMatch(workload ->
                                        cluster.equals(workload.result().cluster())))) {
            return this;
        }
        return new FileReport(
                findings.stream()
                        .filter(finding -> finding.clusters().isEmpty()
                                || finding.clusters().contains(cluster))
                        .toList(),
                problems,
                workloads.stream()
                        .filter(workload -> cluster.equals(workload.result().cluster()))
                        .toList(),
                clusters.stream()
                        .filter(target -> target.name().equals(cluster))
                        .toList(),
                policy);
    }

    /** Whether an editor that shows the other has nothing to learn from this. */
    boolean repeats(FileReport other) {
        return clusters.equals(other.clusters) && drawn().equals(other.drawn()) && said().equals(other.said());
    }

    private List<List<Object>> drawn() {
        return workloads.stream()
                .map(one -> List.<Object>of(
                        one.result().id(),
                        one.result().outcome(),
                        one.analysis().set()))
                .toList();
    }

    private List<List<Object>> said() {
        return diagnostics().stream()
                .map(one -> List.<Object>of(
                        one.rule(),
                        one.severity(),
                        one.location().start(),
                        one.location().end(),
                        one.message(),
                        one.notes()))
                .toList();
    }
}
