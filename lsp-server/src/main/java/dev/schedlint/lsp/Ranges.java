package dev.schedlint.lsp;

import dev.schedlint.text.Location;
import dev.schedlint.text.SourceFile;
import dev.schedlint.text.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** LSP counts lines and columns from 0, and the engine from 1. Both count UTF-16 units. */
final class Ranges {
    private Ranges() {}

    static Range of(Location location) {
        return new Range(position(location.start()), position(location.end()));
    }

    static Range of(SourceFile file, Span span) {
        return of(new Location(file, span));
    }

    static int offset(SourceFile file, Position position) {
        return file.offset(new dev.schedlint.text.Position(
                Math.max(0, position.getLine()) + 1,
                Math.max(0, Math.min(position.getCharacter(), SourceFile.MAX_SIZE)) + 1));
    }

    private static Position position(dev.schedlint.text.Position position) {
        return new Position(position.line() - 1, position.column() - 1);
    }
}
