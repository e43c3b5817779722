package dev.schedlint.workspace;

import dev.schedlint.yaml.YamlReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the files that are only a part of an object, Helm templates and Kustomize patches, from manifests. */
final class Fragments {
    private static final List<String> KUSTOMIZATIONS =
            List.of("kustomization.yaml", "kustomization.yml", "Kustomization");

    private final Sources sources;
    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> patches = new HashSet<>();
    private final Set<Path> templates = new HashSet<>();

    /** Learns from the charts and kustomizations in and above the folders of some files. */
    Fragments(Sources sources, Collection<Path> files) {
        this.sources = sources;
        for (Path file : files) {
            for (Path folder = file.getParent(); folder != null && folders.add(folder); folder = folder.getParent()) {
                learn(folder);
            }
        }
    }

    boolean contains(Path file) {
        return patches.contains(file) || templates.stream().anyMatch(file::startsWith);
    }

    /** Whether an edit to a file can change which others are fragments. */
    static boolean decidedBy(Path file) {
        return KUSTOMIZATIONS.contains(String.valueOf(file.getFileName()));
    }

    private void learn(Path folder) {
        if (folder.resolve("Chart.yaml").toFile().isFile()) {
            templates.add(folder.resolve("templates"));
        }
        for (String name : KUSTOMIZATIONS) {
            Path file = folder.resolve(name);
            if (file.toFile().isFile()) {
                YamlReader.read(sources.text(file)).roots().stream()
                        .flatMap(root -> Stream.of("patches", "patchesStrategicMerge", "patchesJson6902")
                                .flatMap(key -> root.get(key).items().stream()))
                        .map(patch -> patch.get("path").textOr(patch.text()))
                        .filter(path -> !path.contains("\n"))
                        .forEach(path -> patches.add(folder.resolve(path).normalize()));
            }
        }
    }
}
