package dev.schedlint.workspace;

import dev.schedlint.analysis.Analysis;
import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.config.Config;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the analyses of an apply set into a report on the files that were asked about. */
final class Reporter {
    private static final String NO_SNAPSHOT = "There is no cluster snapshot, so only the rules that need none ran."
            + " Take one with `schedlint snapshot --output cluster.json`, then pass it with --cluster or run"
            + " `schedlint init`.";

    private final Judgement judgement;
    private final Config config;

    private Reporter(Judgement judgement) {
        this.judgement = judgement;
        this.config = judgement.scope().config();
    }

    static Report report(Judgement judgement) {
        return new Reporter(judgement).report();
    }

    private Report report() {
        List<ReportedWorkload> workloads = new ArrayList<>();
        List<ReportedFinding> findings = new ArrayList<>();
        for (Judgement.Target target : judgement.analyses()) {
            Analysis analysis = target.analysis();
            analysis.workloads().stream()
                    .filter(workload -> asked(workload.object().file().path()))
                    .forEach(workload -> workloads.add(new ReportedWorkload(workload, analysis)));
            for (Diagnostic found : analysis.diagnostics()) {
                Path file = found.location().file().path();
                if (asked(file)) {
                    config.severity(found.rule(), file, found.severity())
                            .ifPresent(severity -> findings.add(new ReportedFinding(
                                    found.withSeverity(severity),
                                    target.cluster().isEmpty() ? List.of() : List.of(target.cluster()),
                                    () -> analysis.fixes(found))));
                }
            }
        }
        Set<Path> dependencies = new HashSet<>(config.rules());
        if (config.exists()) {
            dependencies.add(config.file());
        }
        judgement.basis().named().forEach(cluster -> dependencies.addAll(cluster.snapshots()));
        return new Report(
                judgement.manifests().keySet().stream().filter(this::asked).toList(),
                workloads,
                findings,
                judgement.analyses().stream().map(Judgement.Target::analysis).toList(),
                Set.of(judgement.basis().rules()),
                dependencies,
                judgement.basis().named().isEmpty() && !workloads.isEmpty() ? Set.of(NO_SNAPSHOT) : Set.of());
    }

    private boolean asked(Path file) {
        return judgement.scope().asked().contains(file);
    }
}
