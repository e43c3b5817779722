package dev.schedlint.policy;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.text.Location;
import dev.schedlint.text.SourceFile;
import dev.schedlint.text.Span;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A folder, {@code .drl} file or jar to load rules from.
 *
 * @param namedAt where to report that it cannot be read
 */
public record RulePath(Path path, Location namedAt) {
    /** One that no config names. */
    public static RulePath of(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return new RulePath(absolute, new Location(new SourceFile(absolute, ""), Span.NONE));
    }

    Diagnostic unreadable(IOException cause) {
        String reason = cause instanceof FileSystemException failure
                ? Objects.toString(failure.getReason(), failure.getFile() + " cannot be read")
                : cause.getMessage();
        return Policy.problem(namedAt, "Cannot load rules from " + path + ": " + reason + ".");
    }
}
