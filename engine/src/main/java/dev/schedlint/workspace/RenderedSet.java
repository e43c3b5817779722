package dev.schedlint.workspace;

import dev.schedlint.analysis.Analysis;
import dev.schedlint.render.Recipe;
import dev.schedlint.render.Release;
import dev.schedlint.render.RenderedAnalysis;
import dev.schedlint.render.Rendering;
import dev.schedlint.yaml.Manifest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The charts and overlays of an apply set, as rendered.
 *
 * @param withheld whether there are some that were not rendered because the workspace is not trusted
 */
record RenderedSet(List<Rendering> renderings, boolean withheld) {
    static final String UNTRUSTED =
            "Helm charts and Kustomize overlays were not rendered, because this workspace is not trusted to run programs.";

    boolean complete() {
        return !withheld
                && renderings.stream().allMatch(rendering -> rendering.failure().isEmpty());
    }

    /** Some manifests by path, and the outputs too. */
    Map<Path, Manifest> withOutputs(Map<Path, Manifest> manifests) {
        if (renderings.isEmpty()) {
            return manifests;
        }
        Map<Path, Manifest> all = new HashMap<>(manifests);
        renderings.forEach(rendering -> all.put(rendering.recipe().output(), rendering.manifest()));
        return all;
    }

    boolean reads(Path file) {
        return renderings.stream().anyMatch(rendering -> rendering.reads(file));
    }

    /** The files that findings can be on and that are reported in full: every recipe that reads them is asked about. */
    Stream<Path> sources(Predicate<Path> asked) {
        List<Rendering> others = renderings.stream()
                .filter(rendering -> !asked.test(rendering.recipe().anchor()))
                .toList();
        return renderings.stream()
                .filter(rendering -> rendering.failure().isEmpty())
                .flatMap(rendering -> Stream.concat(
                        rendering.recipe().layers().stream(),
                        rendering.recipe().inputs().stream().filter(rendering::standsFor)))
                .filter(file -> asked.test(file) && others.stream().noneMatch(other -> other.reads(file)));
    }

    /** A file that a rendering stands for is not also judged by itself. */
    Manifest judged(Manifest manifest) {
        return renderings.stream()
                        .anyMatch(
                                rendering -> rendering.standsFor(manifest.file().path()))
                ? new Manifest(manifest.file(), List.of(), List.of())
                : manifest;
    }

    /** The paths that decide which clusters a file goes to: its own, and those of the recipes that read it. */
    Stream<Path> appliedAs(Path file) {
        return Stream.concat(
                Stream.of(file),
                renderings.stream()
                        .filter(rendering -> rendering.reads(file))
                        .map(rendering -> rendering.recipe().anchor()));
    }

    /** An analysis that may hold some of the renderings, told in terms of their sources. */
    Analysis inSources(Analysis analysis, Scope scope) {
        List<Rendering> held = renderings.stream()
                .filter(rendering -> analysis.set().manifests().contains(rendering.manifest()))
                .toList();
        return held.isEmpty() ? analysis : new RenderedAnalysis(analysis, held, askedIn(scope));
    }

    /** The recipes that read a file which the scope asks about. */
    private Set<Recipe> askedIn(Scope scope) {
        return renderings.stream()
                .filter(rendering -> scope.asked().stream().anyMatch(rendering::reads))
                .map(Rendering::recipe)
                .collect(Collectors.toSet());
    }

    /** To ask about a chart or overlay is to ask about all it is made from; about a part, also whether it renders. */
    Scope widen(Scope scope) {
        Set<Recipe> involved = askedIn(scope);
        Set<Path> asked = new HashSet<>(scope.asked());
        for (Rendering rendering : renderings) {
            Recipe recipe = rendering.recipe();
            if (involved.contains(recipe)) {
                asked.add(recipe.anchor());
                rendering
                        .failure()
                        .ifPresent(failure -> asked.add(failure.location().path()));
                if (scope.asked().contains(recipe.anchor())
                        || (recipe instanceof Release release
                                && scope.asked().contains(release.chart().resolve(Release.CHART_FILE)))) {
                    asked.addAll(recipe.inputs());
                }
            }
        }
        return new Scope(scope.config(), scope.files(), asked);
    }
}
