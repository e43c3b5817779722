package dev.schedlint.workspace;

import dev.schedlint.render.Kustomizations;
import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.YamlReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the files that are only a part of an object, Helm templates and Kustomize patches, from manifests. */
final class Fragments {

    private static final Pattern PATCH_NAME = Pattern.compile("(?i)(?<![a-z])patch(?:es)?(?![a-z])");

    private final Sources sources;
    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> patches = new HashSet<>();
    private final Set<Path> resources = new HashSet<>();
    private final Set<Path> kustomized = new HashSet<>();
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
        return patches.contains(file) || templates.stream().anyMatch(file::startsWith) || isSparePatch(file);
    }

    /** Kustomize folders often hold patches that nothing uses yet. Only their names tell them from manifests. */
    private boolean isSparePatch(Path file) {
        return !resources.contains(file)
                && kustomized.stream()
                        .anyMatch(folder -> file.startsWith(folder)
                                && PATCH_NAME
                                        .matcher(folder.relativize(file).toString())
                                        .find());
    }

    /** Whether an edit to a file can change which others are fragments. */
    static boolean decidedBy(Path file) {
        return Kustomizations.FILE_NAMES.contains(String.valueOf(file.getFileName()));
    }

    private void learn(Path folder) {
        if (folder.resolve("Chart.yaml").toFile().isFile()) {
            templates.add(folder.resolve("templates"));
        }
        for (String name : Kustomizations.FILE_NAMES) {
            Path file = folder.resolve(name);
            if (file.toFile().isFile()) {
                kustomized.add(folder);
                for (Field root : YamlReader.read(sources.text(file)).roots()) {
                    patches.addAll(paths(folder, root, "patches", "patchesStrategicMerge", "patchesJson6902"));
                    resources.addAll(paths(folder, root, "resources"));
                }
            }
        }
    }

    private static List<Path> paths(Path folder, Field kustomization, String... keys) {
        return Stream.of(keys)
                .flatMap(key -> kustomization.get(key).items().stream())
                .flatMap(item -> Kustomizations.path(folder, item.get("path").textOr(item.text())).stream())
                .toList();
    }
}
