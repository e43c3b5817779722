package dev.schedlint.policy;

import dev.schedlint.text.Location;
import dev.schedlint.text.SourceFile;
import dev.schedlint.text.Span;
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
        return new RulePath(absolute, new Location(new SourceFile(absolute, ""), Span.NONE));
    }
}
