package dev.schedlint.render;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A kustomization and all that it draws on.
 *
 * @param layers its YAML inputs: each kustomization, then its patches, then what it builds on
 * @param resources those of them that hold whole objects
 * @param remote the references that would have to be downloaded
 * @param fetch whether the user allows that
 */
public record Overlay(
        Path anchor, List<Path> inputs, List<Path> layers, Set<Path> resources, List<Remote> remote, boolean fetch)
        implements Recipe {
    /** An address, or the name of a chart, as a kustomization spells it. */
    public record Remote(String reference, boolean chart) {}

    Path folder() {
        return Objects.requireNonNull(anchor.getParent());
    }

    @Override
    public String title() {
        return "overlay " + folder().getFileName();
    }

    @Override
    public List<List<String>> commands(UnaryOperator<Path> place) {
        return Stream.of(List.of("kustomize", "build"), List.of("kubectl", "kustomize"))
                .map(program -> Stream.of(
                                program,
                                fetch ? List.of("--enable-helm") : List.<String>of(),
                                List.of(place.apply(folder()).toString()))
                        .flatMap(List::stream)
                        .toList())
                .toList();
    }

    @Override
    public Path output() {
        return anchor.resolve("rendered");
    }
}
