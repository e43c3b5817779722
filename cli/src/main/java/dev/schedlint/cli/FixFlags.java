package dev.schedlint.cli;

import dev.schedlint.api.Spelling;
import dev.schedlint.api.Words;
import dev.schedlint.cli.report.PathNames;
import dev.schedlint.cli.report.Terminal;
import dev.schedlint.cli.report.UnifiedDiff;
import dev.schedlint.workspace.Repair;
import dev.schedlint.workspace.Report;
import dev.schedlint.workspace.Workspace;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The flags with which {@code check} shows or writes fixes. */
final class FixFlags {
    @Option(names = "--diff", description = "Print the best fixes as a patch, and change nothing.")
    private boolean diff;

    @Option(names = "--fix", description = "Write the best fixes, then report what remains.")
    private boolean fix;

    @Option(names = "--fix-rule", paramLabel = "ID", split = ",", description = "Fix only the findings of these rules.")
    private Set<String> rules = new HashSet<>();

    @Option(names = "--loosen", description = "Also make fixes that give something up, such as required to preferred.")
    private boolean loosen;

    boolean wanted() {
        return fix || diff;
    }

    boolean showsDiff() {
        return diff;
    }

    Optional<String> mistake(boolean piped, boolean formatted) {
        if (!wanted() && (loosen || !rules.isEmpty())) {
            return Optional.of("--loosen and --fix-rule need --fix or --diff.");
        }
        if (diff && (fix || formatted)) {
            return Optional.of(
                    "--diff prints a patch and changes nothing, so it goes with neither --fix nor --format.");
        }
        return fix && piped ? Optional.of("--fix cannot write to standard input. Use --diff.") : Optional.empty();
    }

    /** Prints or writes the fixes. What was done goes to standard error, so that the output stays a patch or report. */
    Repair.Result repair(
            Workspace workspace, Supplier<Report> check, PathNames names, PrintWriter out, PrintWriter err) {
        Repair.Result result = Repair.run(workspace, check, new Repair.Selection(rules, loosen));
        if (diff) {
            for (Repair.Change change : result.changes()) {
                Path file = change.before().path();
                if (UnifiedDiff.canHold(change)) {
                    UnifiedDiff.write(names.portable(file), change, out);
                } else {
                    err.println(Terminal.plain(names.of(file) + " is UTF-16, so the patch leaves it out. Use --fix."));
                }
            }
            out.flush();
        } else {
            result.save();
        }
        for (Repair.Made made : result.made()) {
            err.println(Terminal.plain(names.of(made.finding().file()) + (diff ? ": would fix " : ": fixed ")
                    + made.finding().diagnostic().rule() + ": " + made.fix().title()));
        }
        if (result.made().isEmpty()) {
            err.println("No fix was made." + misspelling(result.remaining()));
        }
        Repair.Selection looser = new Repair.Selection(rules, true);
        long withheld = result.remaining().findings().stream()
                .filter(finding -> looser.best(finding).isPresent())
                .count();
        if (!loosen && withheld > 0) {
            err.println("With --loosen, " + Words.count(withheld, "finding") + " can be fixed by giving something up.");
        }
        return result;
    }

    private String misspelling(Report report) {
        List<String> found = report.findings().stream()
                .map(finding -> finding.diagnostic().rule())
                .toList();
        return rules.stream()
                .filter(rule -> !found.contains(rule))
                .map(rule -> " There is no finding of " + rule + "." + Spelling.hint(Spelling.nearest(rule, found)))
                .collect(Collectors.joining());
    }
}
