package dev.schedlint.text;

/** A stretch of one file. */
public record Location(SourceFile file, Span span) {
    public Position start() {
        return file.position(span.start());
    }

    public Position end() {
        return file.position(span.end());
    }
}
