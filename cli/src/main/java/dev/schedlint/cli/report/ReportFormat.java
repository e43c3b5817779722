package dev.schedlint.cli.report;

import dev.schedlint.workspace.Report;
import java.io.PrintWriter;

/** One way to write a report. */
public interface ReportFormat {
    void write(Report report, PrintWriter out);
}
