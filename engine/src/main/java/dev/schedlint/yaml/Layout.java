package dev.schedlint.yaml;

/** Finds the way through the text between values: lines, white space and comments. */
public final class Layout {
    private Layout() {}

    /** The start of the line that holds an offset. */
    public static int lineStart(String text, int offset) {
        int at = offset;
        while (at > 0 && !isBreak(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** The end of the line that holds an offset, before its line break. */
    public static int lineEnd(String text, int offset) {
        int at = offset;
        while (at < text.length() && !isBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The start of the next line, or the end of the text. */
    public static int nextLine(String text, int offset) {
        int end = lineEnd(text, offset);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    /** The line break that ends the line which holds an offset; for a last line without one, the text's first. */
    public static String lineBreak(String text, int offset) {
        int line = lineEnd(text, offset) < text.length() ? offset : 0;
        String found = text.substring(lineEnd(text, line), nextLine(text, line));
        return found.isEmpty() ? "\n" : found;
    }

    /** The number of characters before an offset on its line. */
    public static int column(String text, int offset) {
        return offset - lineStart(text, offset);
    }

    /** The width of the white space that starts the line which holds an offset. */
    public static int indentation(String text, int offset) {
        int start = lineStart(text, offset);
        return skipSpaces(text, start) - start;
    }

    /** The first offset from here that is not a space or a tab. */
    public static int skipSpaces(String text, int offset) {
        int at = offset;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    /** The first offset from here that is neither white space nor in a comment. */
    public static int skipBlank(String text, int offset) {
        int at = offset;
        while (at < text.length() && (text.charAt(at) == '#' || isWhite(text.charAt(at)))) {
            at = text.charAt(at) == '#' ? lineEnd(text, at) : at + 1;
        }
        return at;
    }

    public static boolean isWhite(char c) {
        return c == ' ' || c == '\t' || isBreak(c);
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
