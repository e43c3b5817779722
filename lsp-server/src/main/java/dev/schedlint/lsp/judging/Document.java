package dev.schedlint.lsp.judging;

import dev.schedlint.config.Config;
import dev.schedlint.text.SourceFile;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** One version of a file that is open in the editor. */
public final class Document {
    private final String uri;
    private final int version;
    private final SourceFile source;
    private final CompletableFuture<FileReport> report = new CompletableFuture<>();

    /** The URI is kept as the editor spells it, since one path has many. */
    public Document(String uri, int version, SourceFile source) {
        this.uri = uri;
        this.version = version;
        this.source = source;
    }

    public String uri() {
        return uri;
    }

    public int version() {
        return version;
    }

    public SourceFile source() {
        return source;
    }

    public Path path() {
        return source.path();
    }

    /** Whether places in a version of the file hold in this one. An editor may even out a saved file's line ends. */
    public boolean matches(SourceFile other) {
        return source.text().equals(other.text())
                || source.text().lines().toList().equals(other.text().lines().toList());
    }

    /** Its first report; cancelled when a newer version comes before that. */
    CompletableFuture<FileReport> report() {
        return report;
    }

    boolean isConfig() {
        return path().endsWith(Config.FILE_NAME);
    }

    /** Configs and rules take effect when they are saved: half-typed, they would upset every other file. */
    boolean isManifest() {
        return !isConfig() && !path().toString().endsWith(".drl");
    }
}
