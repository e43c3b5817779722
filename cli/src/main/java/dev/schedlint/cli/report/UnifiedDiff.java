package dev.schedlint.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.schedlint.text.SourceFile;
import dev.schedlint.workspace.Repair;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A change to a file as a patch that {@code git apply} takes. */
public final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final String UNENDED = "\n\\ No newline at end of file";

    private UnifiedDiff() {}

    /** A patch is text, and Git takes a file in any other encoding for binary. */
    public static boolean canHold(Repair.Change change) {
        return change.before().charset().equals(StandardCharsets.UTF_8);
    }

    public static void write(String name, Repair.Change change, PrintWriter out) {
        List<String> before = lines(change.before());
        List<String> after = lines(change.after());
        String file = Terminal.plain(name) + (name.contains(" ") ? "\t" : "");
        UnifiedDiffUtils.generateUnifiedDiff("a/" + file, "b/" + file, before, DiffUtils.diff(before, after), CONTEXT)
                .forEach(line -> out.print(line + "\n"));
    }

    /** A byte-order mark and a carriage return stay a part of their line, as they do for Git. */
    private static List<String> lines(SourceFile file) {
        String text = new String(file.bytes(), StandardCharsets.UTF_8);
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + UNENDED);
        }
        return lines;
    }
}
