package dev.schedlint.yaml;

import dev.schedlint.text.Span;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Feeds one document to the YAML scanner straight from the file's text. The library's own reader counts code points
 * from the start of its input, and copies its whole window for every 1,024 characters of a long token.
 */
final class Cursor extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    private final String text;
    private final int end;
    private int offset;
    private int line;
    private int lineStart;
    private int indentEnd;

    Cursor(String text, Span document) {
        super("");
        this.text = text;
        this.offset = document.start();
        this.end = document.end();
        startLine();
    }

    @Override
    public int peek() {
        return peek(0);
    }

    /**
     * kubectl takes a tab for a space anywhere but in indentation, and the scanner does not. Values keep their tabs,
     * because the scanner takes them through {@link #prefix}.
     */
    @Override
    public int peek(int ahead) {
        int at = offset + ahead;
        if (at >= end) {
            return 0;
        }
        char c = text.charAt(at);
        if (c >= ' ' || c == '\n' || c == '\r') {
            return c;
        }
        if (c != '\t') {
            throw Refusal.at(at, "This is a control character (U+%04X), which YAML does not allow.".formatted((int) c));
        }
        return at < indentEnd || text.charAt(at - 1) == '\\' ? c : ' ';
    }

    @Override
    public void forward() {
        forward(1);
    }

    @Override
    public void forward(int length) {
        for (int i = 0; i < length && offset < end; i++) {
            char c = text.charAt(offset++);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", offset))) {
                line++;
                startLine();
            }
        }
    }

    private void startLine() {
        lineStart = offset;
        indentEnd = offset;
        while (indentEnd < end && (text.charAt(indentEnd) == ' ' || text.charAt(indentEnd) == '\t')) {
            indentEnd++;
        }
    }

    @Override
    public String prefix(int length) {
        return text.substring(offset, Math.min(offset + length, end));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        offset += prefix.length();
        return prefix;
    }

    @Override
    public Mark getMark() {
        return new Mark("", offset, line, getColumn(), NO_SNIPPET, 0);
    }

    @Override
    public int getColumn() {
        return offset - lineStart;
    }

    @Override
    public int getIndex() {
        return offset;
    }

    @Override
    public int getLine() {
        return line;
    }
}
