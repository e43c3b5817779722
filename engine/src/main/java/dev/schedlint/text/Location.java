package dev.schedlint.text;

import java.nio.file.Path;

/** A stretch of one file. */
public record Location(SourceFile file, Span span) {
    /** The top of a file whose text is not at hand. */
    public static Location of(Path path) {
        return new Location(new SourceFile(path, ""), Span.NONE);
    }

    public Path path() {
        return file.path();
    }

    public Position start() {
        return file.position(span.start());
    }

    public Position end() {
        return file.position(span.end());
    }
}
