package dev.schedlint.render;

import dev.schedlint.text.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a program finds a recipe's inputs: in place or, when some are not saved, in a private copy of them all. */
final class Staging implements AutoCloseable {
    private final @Nullable Path copy;

    private Staging(@Nullable Path copy) {
        this.copy = copy;
    }

    static Staging of(List<Path> inputs, Texts texts) throws IOException {
        if (inputs.stream().noneMatch(texts.unsaved()::containsKey)) {
            return new Staging(null);
        }
        Staging stage = new Staging(Files.createTempDirectory("schedlint-").toRealPath());
        try {
            for (Path input : inputs) {
                Path target = stage.place(input);
                Files.createDirectories(target.getParent());
                SourceFile unsaved = texts.unsaved().get(input);
                if (unsaved != null) {
                    Files.write(target, unsaved.bytes());
                } else if (Files.exists(input)) {
                    Files.copy(input, target);
                }
            }
            return stage;
        } catch (IOException | RuntimeException failure) {
            stage.close();
            throw failure;
        }
    }

    /** The copy repeats whole paths, so that relative references lead where they did. */
    Path place(Path original) {
        return copy == null
                ? original
                : copy.resolve(Objects.requireNonNull(original.getRoot()).relativize(original));
    }

    /** A program's message, with the paths that the user knows. */
    String unstaged(String message) {
        return copy == null ? message : message.replace(copy.toString(), "");
    }

    @Override
    public void close() throws IOException {
        if (copy != null) {
            try (Stream<Path> all = Files.walk(copy)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
