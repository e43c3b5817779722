package dev.schedlint.cli;

import dev.schedlint.analysis.Analyzer;
import dev.schedlint.analysis.WorkloadResult;
import dev.schedlint.api.Neighbour;
import dev.schedlint.api.Node;
import dev.schedlint.cli.report.FactText;
import dev.schedlint.cli.report.Terminal;
import dev.schedlint.drools.PolicyStage;
import dev.schedlint.workspace.CheckException;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.ReportedFinding;
import dev.schedlint.workspace.ReportedWorkload;
import dev.schedlint.workspace.Workspace;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code schedlint facts}. */
@Command(name = "facts", description = "Print what a rule sees of each workload in a file, as patterns that match it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FactsCommand implements Runnable {
    private static final int SHOWN_OF_MANY = 5;

    enum StageName {
        review,
        mutation
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private WorkspaceFlags flags;

    @Parameters(paramLabel = "FILE", description = "A manifest.")
    private Path file;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "review (the default): the admitted pod and its outcome. mutation: the pod as written.")
    private StageName stage = StageName.review;

    @Option(
            names = {"-w", "--workload"},
            paramLabel = "NAME",
            description = "Print only this workload's facts.")
    private @Nullable String name;

    @Option(names = "--all", description = "Print every node and neighbour, not just the first few.")
    private boolean all;

    @Override
    public void run() {
        Workspace workspace = new Workspace(flags.options());
        Report report = workspace.check(List.of(file));
        WorkspaceFlags.requireTarget(workspace, report);
        List<ReportedWorkload> workloads = report.workloads().stream()
                .filter(workload ->
                        name == null || workload.result().id().name().equals(name))
                .toList();
        if (workloads.isEmpty()) {
            throw noWorkload(report);
        }
        report.notices().forEach(notice -> spec.commandLine().getErr().println("schedlint: " + Terminal.plain(notice)));
        PolicyStage chosen = stage == StageName.mutation ? PolicyStage.MUTATION : PolicyStage.REVIEW;
        for (ReportedWorkload workload : workloads) {
            Analyzer analyzer =
                    new Analyzer(workspace.policy(workload.file()).rules().readingAll());
            print(
                    workload.result(),
                    chosen,
                    analyzer.facts(workload.analysis().set(), workload.result(), chosen.stage()));
        }
    }

    private CheckException noWorkload(Report report) {
        return report.findings().stream()
                .map(ReportedFinding::diagnostic)
                .filter(cause -> report.workloads().isEmpty())
                .findFirst()
                .map(cause -> new CheckException(cause.location(), cause.message()))
                .orElseGet(() -> new CheckException(
                        "There is no workload " + (name == null ? "" : name + " ") + "in " + file + "."));
    }

    private void print(WorkloadResult workload, PolicyStage chosen, List<Object> facts) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(Terminal.plain(
                "// " + workload.id() + (workload.cluster() == null ? "" : " on " + workload.cluster())));
        for (Class<?> type : chosen.facts()) {
            List<Object> ofType = facts.stream().filter(type::isInstance).toList();
            boolean shortened =
                    !all && (type == Node.class || type == Neighbour.class) && ofType.size() > SHOWN_OF_MANY;
            ofType.stream()
                    .limit(shortened ? SHOWN_OF_MANY : ofType.size())
                    .forEach(fact -> out.println(Terminal.plain(FactText.of(fact))));
            if (shortened) {
                out.println("// and " + (ofType.size() - SHOWN_OF_MANY) + " more; --all prints them");
            }
        }
        out.println();
    }
}
