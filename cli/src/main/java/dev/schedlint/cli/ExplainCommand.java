package dev.schedlint.cli;

import dev.schedlint.analysis.Explanation;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.Words;
import dev.schedlint.explain.ExplanationPage;
import dev.schedlint.explain.ExplanationText;
import dev.schedlint.text.AtomicFile;
import dev.schedlint.workspace.CheckException;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.ReportedFinding;
import dev.schedlint.workspace.ReportedWorkload;
import dev.schedlint.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code schedlint explain}. */
@Command(
        name = "explain",
        description = "Show where a workload's pods land, why other nodes refuse them, and how it rolls out.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private WorkspaceFlags flags;

    @Parameters(paramLabel = "PATH", defaultValue = ".", description = "Manifests or folders (default: this folder).")
    private List<Path> paths;

    @Option(
            names = {"-w", "--workload"},
            paramLabel = "[KIND/]NAME",
            description = "Explain only this workload.")
    private @Nullable String workload;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one self-contained page instead; - for standard output.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        Workspace workspace = new Workspace(flags.options());
        Report report = workspace.check(paths);
        WorkspaceFlags.requireTarget(workspace, report);
        List<Explanation> explanations = chosen(report).stream()
                .map(one -> one.analysis().explain(one.result()))
                .toList();
        if (html == null) {
            print(explanations.stream().map(ExplanationText::of).collect(Collectors.joining("\n")));
        } else if (html.toString().equals("-")) {
            print(ExplanationPage.document(explanations));
        } else {
            try {
                AtomicFile.write(html, ExplanationPage.document(explanations).getBytes(StandardCharsets.UTF_8));
            } catch (IOException failure) {
                throw CheckException.cannot("write", html, failure);
            }
        }
        return 0;
    }

    private List<ReportedWorkload> chosen(Report report) {
        if (report.workloads().isEmpty()) {
            throw report.findings().stream()
                    .map(ReportedFinding::diagnostic)
                    .findFirst()
                    .map(cause -> new CheckException(cause.location(), cause.message()))
                    .orElseGet(() -> new CheckException("There is no workload in " + Words.list(paths) + "."));
        }
        List<ReportedWorkload> named = report.workloads().stream()
                .filter(one -> isAsked(one.result().id()))
                .toList();
        if (named.isEmpty()) {
            List<String> names = report.workloads().stream()
                    .map(one -> qualified(one.result().id()))
                    .distinct()
                    .toList();
            throw new CheckException("There is no workload " + workload + ", only " + Words.list(names) + ".");
        }
        List<ReportedWorkload> placed =
                named.stream().filter(one -> one.result().cluster() != null).toList();
        if (placed.isEmpty()) {
            throw new CheckException(
                    "There is no cluster to draw on. Pass a snapshot with --cluster, or name one in .schedlint.yaml.");
        }
        return placed;
    }

    private boolean isAsked(ObjectId id) {
        return workload == null || workload.equals(id.name()) || workload.equalsIgnoreCase(qualified(id));
    }

    private static String qualified(ObjectId id) {
        return id.kind().toLowerCase(Locale.ROOT) + "/" + id.name();
    }

    private void print(String text) {
        spec.commandLine().getOut().print(text);
    }
}
