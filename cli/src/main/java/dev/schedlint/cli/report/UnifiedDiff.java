package dev.schedlint.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.schedlint.workspace.Repair;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** A change to a file as a patch that {@code git apply} takes. */
public final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final String UNENDED = "\n\\ No newline at end of file";

    private UnifiedDiff() {}

    public static void write(String name, Repair.Change change, PrintWriter out) {
        List<String> before = lines(change.before().text());
        List<String> after = lines(change.after().text());
        String file = Terminal.plain(name) + (name.contains(" ") ? "\t" : "");
        UnifiedDiffUtils.generateUnifiedDiff("a/" + file, "b/" + file, before, DiffUtils.diff(before, after), CONTEXT)
                .forEach(line -> out.print(line + "\n"));
    }

    /** A carriage return stays a part of its line, as it does for Git. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + UNENDED);
        }
        return lines;
    }
}
