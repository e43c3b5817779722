package dev.schedlint.yaml;

import dev.schedlint.text.Location;
import dev.schedlint.text.SourceFile;
import java.nio.file.Path;
import java.util.List;

/**
 * A file as read.
 *
 * @param objects its Kubernetes objects, with {@code List}s flattened; none for YAML of any other sort
 * @param problems why some of its documents could not be read, at most one for each
 */
public record Manifest(SourceFile file, List<Field> objects, List<Problem> problems) {
    /** A file whose text cannot be had. */
    public static Manifest unreadable(Path path, String message) {
        Location top = Location.of(path);
        return new Manifest(top.file(), List.of(), List.of(new Problem(top, message)));
    }

    /** A document that cannot be read. The message names the cause. */
    public record Problem(Location location, String message) {}
}
