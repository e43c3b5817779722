package dev.schedlint.lsp;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code file:} URIs as editors write them, which is not always as {@link java.net.URI} would have it. */
final class FileUris {
    private static final Pattern FILE = Pattern.compile("(?is)file:(?://(?:localhost(?=/))?([^/]*+))?+(/.+)");

    private FileUris() {}

    /** Nothing for text that is in no file, such as an untitled buffer. */
    static Optional<Path> path(String uri) {
        return path(uri, FileSystems.getDefault());
    }

    static Optional<Path> path(String uri, FileSystem files) {
        Matcher parts = FILE.matcher(uri);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            String host = decoded(Objects.toString(parts.group(1), ""));
            String name = decoded(parts.group(2));
            if (files.getSeparator().equals("\\")) {
                return Optional.of(files.getPath(host.isEmpty() ? name.substring(1) : "//" + host + name)
                                .normalize())
                        .filter(Path::isAbsolute);
            }
            return host.isEmpty() ? Optional.of(files.getPath(name).normalize()) : Optional.empty();
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
