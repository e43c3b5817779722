package dev.schedlint.fuzz;

import dev.schedlint.text.SourceFile;
import dev.schedlint.yaml.Field;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starting points for the fuzzer, and ways to read its bytes. */
final class Seeds {
    private Seeds() {}

    static Stream<byte[]> of(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    /** The YAML files under examples/ that have a wanted name. */
    static Stream<byte[]> examples(Predicate<String> wanted) {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("..", "examples"))) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".yaml") && wanted.test(name)) {
                    seeds.add(Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return seeds.stream();
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static SourceFile file(byte[] bytes) {
        return new SourceFile(Path.of("fuzzed", "a.yaml").toAbsolutePath(), text(bytes));
    }

    /** A field and all inside it. */
    static Stream<Field> fields(Field field) {
        return Stream.concat(
                Stream.of(field),
                Stream.concat(field.entries().stream(), field.items().stream()).flatMap(Seeds::fields));
    }
}
