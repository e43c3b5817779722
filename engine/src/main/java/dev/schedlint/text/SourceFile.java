package dev.schedlint.text;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One version of a file's text. */
public final class SourceFile {
    /** The source of values that were not read from a manifest: a snapshot's objects, and defaults. */
    public static final SourceFile NONE = new SourceFile(Path.of(""), "");

    private final Path path;
    private final String text;
    private volatile int @Nullable [] lineStarts;

    public SourceFile(Path path, String text) {
        this.path = path;
        this.text = text;
    }

    public Path path() {
        return path;
    }

    public String text() {
        return text;
    }

    public Position position(int offset) {
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line + 1, offset - starts[line] + 1);
    }

    /** The offset of a position; one past the end of its line or of the file is moved back to that end. */
    public int offset(Position position) {
        if (position.line() > lineStarts().length) {
            return text.length();
        }
        Span line = line(position.line());
        return line.start() + Math.min(position.column() - 1, line.end() - line.start());
    }

    /** A line without its line end. */
    public Span line(int number) {
        int[] starts = lineStarts();
        int start = starts[number - 1];
        int end = number < starts.length ? starts[number] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return new Span(start, end);
    }

    public String slice(Span span) {
        return text.substring(span.start(), span.end());
    }

    /** This file after those of the edits that are to its path. They must not overlap. */
    public SourceFile edited(List<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (TextEdit edit : edits.stream()
                .filter(edit -> edit.location().file().path.equals(path))
                .sorted(Comparator.comparingInt(edit -> edit.location().span().start()))
                .toList()) {
            result.append(text, done, edit.location().span().start()).append(edit.text());
            done = edit.location().span().end();
        }
        return new SourceFile(path, result.append(text, done, text.length()).toString());
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length()).filter(this::startsLine).toArray();
            lineStarts = starts;
        }
        return starts;
    }

    private boolean startsLine(int offset) {
        return offset == 0
                || text.charAt(offset - 1) == '\n'
                || (text.charAt(offset - 1) == '\r' && !text.startsWith("\n", offset));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
