package dev.schedlint.cli;

import dev.schedlint.api.Severity;
import dev.schedlint.cli.report.JsonReport;
import dev.schedlint.cli.report.PathNames;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code schedlint check}. */
@Command(name = "check", description = "Judge manifests against a cluster snapshot.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private WorkspaceFlags flags;

    @Parameters(paramLabel = "PATH", defaultValue = ".")
    private List<String> paths;

    @Option(names = "--format")
    private String format = "json";

    @Override
    public Integer call() {
        Report report = new Workspace(flags.options()).check(paths.stream().map(Path::of).toList());
        new JsonReport(new PathNames(paths)).write(report, spec.commandLine().getOut());
        return report.findings().stream().anyMatch(finding -> finding.diagnostic().severity() == Severity.ERROR) ? Main.FINDINGS : 0;
    }
}
