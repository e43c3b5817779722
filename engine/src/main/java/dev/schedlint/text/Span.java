package dev.schedlint.text;

/** A stretch of text, as offsets in UTF-16 units. The end is exclusive. */
public record Span(int start, int end) {
    /** The empty span at the top of a file, for a whole file and for a value that was not read from text. */
    public static final Span NONE = new Span(0, 0);
}
