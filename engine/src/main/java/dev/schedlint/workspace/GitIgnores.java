package dev.schedlint.workspace;

import dev.schedlint.text.PortablePaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** The {@code .gitignore} files that bear on a folder, nearest first. */
final class GitIgnores {
    private static final GitIgnores NONE = new GitIgnores(Path.of(""), new IgnoreNode(), null);

    private final Path folder;
    private final IgnoreNode rules;
    private final @Nullable GitIgnores outer;

    private GitIgnores(Path folder, IgnoreNode rules, @Nullable GitIgnores outer) {
        this.folder = folder;
        this.rules = rules;
        this.outer = outer;
    }

    /** Those of the folders above one, as far as the root of its repository. */
    static GitIgnores above(Path folder) {
        Deque<Path> downwards = new ArrayDeque<>();
        for (Path at = folder; !at.resolve(".git").toFile().exists(); downwards.push(at)) {
            at = at.getParent();
            if (at == null) {
                return NONE;
            }
        }
        GitIgnores ignores = NONE;
        for (Path at : downwards) {
            ignores = ignores.entering(at);
        }
        return ignores;
    }

    GitIgnores entering(Path inner) {
        Path file = inner.resolve(".gitignore");
        if (!file.toFile().isFile()) {
            return this;
        }
        try (InputStream in = Files.newInputStream(file)) {
            IgnoreNode read = new IgnoreNode();
            read.parse(in);
            return new GitIgnores(inner, read, this);
        } catch (IOException e) {
            throw CheckException.cannot("read", file, e);
        }
    }

    boolean ignores(Path path, boolean isFolder) {
        if (outer == null) {
            return false;
        }
        Boolean ignored = rules.checkIgnored(PortablePaths.relative(folder, path), isFolder);
        return ignored != null ? ignored : outer.ignores(path, isFolder);
    }
}
