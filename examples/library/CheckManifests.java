import dev.schedlint.workspace.Options;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.ReportedFinding;
import dev.schedlint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/** Prints the findings in a file or folder, each with its proven fixes. */
public class CheckManifests {
    public static void main(String[] args) {
        Report report = new Workspace(Options.defaults()).check(List.of(Path.of(args[0])));
        for (ReportedFinding finding : report.findings()) {
            System.out.println(finding.file().getFileName() + ": " + finding.diagnostic().message());
            finding.fixes().forEach(fix -> System.out.println("  " + fix.title()));
        }
    }
}
