package dev.schedlint.cli;

import dev.schedlint.api.Words;
import dev.schedlint.workspace.BaselineWriter;
import dev.schedlint.workspace.CheckException;
import dev.schedlint.workspace.Report;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which {@code check} reads or writes a baseline. */
final class BaselineFlags {
    @Option(names = "--baseline", paramLabel = "FILE", description = "Report only findings that this baseline lacks.")
    private @Nullable Path baseline;

    @Option(names = "--no-baseline", description = "Report the findings in the config's baseline too.")
    private boolean ignore;

    @Option(
            names = "--write-baseline",
            paramLabel = "FILE",
            description = "Record today's findings as known, and exit 0.")
    private @Nullable Path output;

    Optional<String> mistake(boolean fixing) {
        return output != null && fixing
                ? Optional.of("--write-baseline goes with neither --fix nor --diff.")
                : Optional.empty();
    }

    @Nullable
    Path baseline() {
        if (baseline != null && !baseline.equals(output) && !Files.exists(baseline)) {
            throw new CheckException("There is no baseline " + baseline + ". Make it with --write-baseline.");
        }
        return baseline;
    }

    Report apply(Report report) {
        return ignore ? report.withKnown() : report;
    }

    /** Writes a baseline if one is asked for, and returns whether it did. */
    boolean record(Report report, @Nullable String target, PrintWriter err) {
        if (output == null) {
            return false;
        }
        BaselineWriter.record(report, output, target);
        err.println("Recorded " + Words.count(report.withKnown().findings().size(), "finding") + " in " + output + ".");
        return true;
    }
}
