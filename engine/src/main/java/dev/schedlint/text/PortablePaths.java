package dev.schedlint.text;

import java.nio.file.Path;
import java.util.Objects;

/** Writes paths with forward slashes on every system, as configs, jars and CI systems want them. */
public final class PortablePaths {
    private PortablePaths() {}

    public static String of(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** The way from a folder to a path. */
    public static String relative(Path folder, Path path) {
        // On Windows no relative path leads to another drive.
        return of(Objects.equals(folder.getRoot(), path.getRoot()) ? folder.relativize(path) : path);
    }
}
