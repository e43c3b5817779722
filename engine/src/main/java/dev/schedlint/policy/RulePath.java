package dev.schedlint.policy;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.text.FileErrors;
import dev.schedlint.text.Location;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/**
 * A folder, {@code .drl} file or jar to load rules from.
 *
 * @param namedAt where to report that it cannot be read
 */
public record RulePath(Path path, Location namedAt) {
    /** One that no config names. */
    public static RulePath of(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return new RulePath(absolute, Location.of(absolute));
    }

    Diagnostic unreadable(IOException cause) {
        Object file =
                cause instanceof FileSystemException failure && failure.getFile() != null ? failure.getFile() : path;
        return Policy.problem(namedAt, "Cannot load rules from " + file + ": " + FileErrors.reason(cause) + ".");
    }
}
