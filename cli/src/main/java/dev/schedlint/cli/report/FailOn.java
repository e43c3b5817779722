package dev.schedlint.cli.report;

import dev.schedlint.api.Severity;
import dev.schedlint.workspace.ReportedFinding;

/** The least severity that fails a run. The names are those that users type. */
public enum FailOn {
    error,
    warning,
    never;

    public boolean fails(ReportedFinding finding) {
        return this != never
                && finding.diagnostic().severity().atLeast(this == error ? Severity.ERROR : Severity.WARNING);
    }
}
