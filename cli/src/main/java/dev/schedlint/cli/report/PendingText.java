package dev.schedlint.cli.report;

import dev.schedlint.api.Verdict;
import dev.schedlint.api.Words;
import dev.schedlint.pending.PendingPods;
import dev.schedlint.workspace.PendingReport;
import java.io.PrintWriter;
import java.util.List;

/** What {@code schedlint why} prints: for each group of Pending pods, a heading and its findings. */
public record PendingText(PathNames names, Terminal terminal) {
    public void write(List<PendingReport> all, PrintWriter out) {
        for (PendingReport pending : all) {
            PendingPods pods = pending.pods();
            out.println(terminal.bold(heading(pending)));
            detail("scheduler said", pods.recordedMessage(), out);
            detail("preempting on", pods.nominatedNode(), out);
            if (!pods.owner().equals(pods.id())) {
                detail("make fixes in", "the pod template of " + pods.owner(), out);
            }
            if (pending.report().workloads().stream()
                    .anyMatch(each -> each.result().outcome().verdict() == Verdict.SCHEDULABLE)) {
                detail("note", "One such pod fits now, so the scheduler may not have tried again yet.", out);
            }
            out.println();
            pending.report().findings().forEach(finding -> new TextReport(names, terminal).write(finding, out));
        }
        int count =
                all.stream().mapToInt(pending -> pending.pods().names().size()).sum();
        out.println(terminal.bold(Words.count(count, "pod") + Words.agree(count, " waits", " wait") + " for a node."));
    }

    private static String heading(PendingReport pending) {
        int others = pending.pods().names().size() - 1;
        return pending.pods().id() + (others == 0 ? " is" : " and " + others + " more like it are") + " Pending in "
                + pending.cluster() + ".";
    }

    private void detail(String label, String text, PrintWriter out) {
        if (!text.isEmpty()) {
            out.println("  " + terminal.faint(label + ":") + " " + Terminal.plain(text));
        }
    }
}
