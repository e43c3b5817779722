package dev.schedlint.lsp;

import dev.schedlint.text.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Files that the editor is sent to open. They are in the cache folder, so they need no network. */
final class Pages {
    private final Path folder;
    private final Map<List<String>, Optional<Path>> rules = new ConcurrentHashMap<>();

    Pages(Path folder) {
        this.folder = folder;
    }

    /** Nothing where the cache cannot be written, which costs only the link. */
    Optional<Path> rule(String id, String markdown) {
        return rules.compute(List.of(id, markdown), (key, known) -> {
            if (known != null && known.filter(Files::exists).isPresent()) {
                return known;
            }
            try {
                // Two workspaces, or two versions of schedlint, may each have a page for one id.
                return Optional.of(
                        write(folder.resolve(HexFormat.of().toHexDigits(markdown.hashCode())), id + ".md", markdown));
            } catch (IOException readOnly) {
                return Optional.empty();
            }
        });
    }

    Path explanation(String workload, String html) throws IOException {
        return write(folder, workload + ".html", html);
    }

    private static Path write(Path folder, String name, String text) throws IOException {
        Path file = Files.createDirectories(folder).resolve(name.replaceAll("[^\\w.-]+", "-"));
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
        return file;
    }
}
