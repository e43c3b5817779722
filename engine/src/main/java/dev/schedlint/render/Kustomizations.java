package dev.schedlint.render;

import dev.schedlint.text.SourceFile;
import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.YamlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows a kustomization's references, to learn what it reads before any program is run. */
final class Kustomizations {
    static final List<String> FILE_NAMES = List.of("kustomization.yaml", "kustomization.yml", "Kustomization");

    private static final List<String> PATCHES = List.of("patches", "patchesStrategicMerge", "patchesJson6902");
    private static final List<String> PLUGINS = List.of("transformers", "generators", "validators");
    private static final List<String> RESOURCES = List.of("components", "resources", "bases");

    /** The keys whose values kustomize loads, in a kustomization or in the config of a built-in plugin. */
    private static final Set<String> PATH_KEYS = Set.of(
            "path",
            "paths",
            "patchesStrategicMerge",
            "files",
            "env",
            "envs",
            "crds",
            "configurations",
            "valuesFile",
            "additionalValuesFiles",
            "targetFilePath");

    private static final Pattern REMOTE = Pattern.compile(
            "(?i)[a-z+]+://.*|git::.*|[\\w.-]+@[\\w.-]+[:/].*|[\\w-]+(\\.[\\w-]+)*\\.[a-z]{2,}[:/].+/.+");

    private final Texts texts;
    private final Set<Path> inputs = new LinkedHashSet<>();
    private final Set<Path> layers = new LinkedHashSet<>();
    private final Set<Path> resources = new HashSet<>();
    private final Set<Path> visited = new HashSet<>();
    private final List<Overlay.Remote> remote = new ArrayList<>();

    private Kustomizations(Texts texts) {
        this.texts = texts;
    }

    static Optional<Path> in(Path folder, Texts texts) {
        return FILE_NAMES.stream().map(folder::resolve).filter(texts::exists).findFirst();
    }

    static Overlay overlay(Path file, Texts texts, boolean fetch) {
        Kustomizations walk = new Kustomizations(texts);
        walk.kustomization(file, false);
        return new Overlay(
                file,
                List.copyOf(walk.inputs),
                List.copyOf(walk.layers),
                Set.copyOf(walk.resources),
                List.copyOf(walk.remote),
                fetch);
    }

    /** With {@code plugins}, what it builds is the config of plugins rather than objects. */
    private void kustomization(Path file, boolean plugins) {
        try {
            if (!visited.add(Objects.requireNonNull(file.getParent()).toRealPath())) {
                return;
            }
        } catch (IOException gone) {
            return;
        }
        layer(file);
        Field document = texts.document(file);
        for (String patch : patches(document)) {
            local(file, patch).filter(texts::exists).ifPresent(this::layer);
        }
        for (Field entry : document.entries()) {
            if (!PLUGINS.contains(entry.name()) && !RESOURCES.contains(entry.name())) {
                loaded(file, entry);
            }
        }
        items(document, PLUGINS).forEach(reference -> follow(file, reference, true));
        items(document, RESOURCES).forEach(reference -> follow(file, reference, plugins));
        document.get("helmCharts")
                .items()
                .forEach(
                        chart -> remote.add(new Overlay.Remote(chart.get("name").text(), true)));
    }

    private void follow(Path from, Field reference, boolean plugin) {
        if (plugin && reference.text().contains("\n")) {
            YamlReader.read(new SourceFile(from, reference.text())).roots().forEach(config -> loaded(from, config));
        }
        local(from, reference.text()).ifPresent(target -> {
            if (!texts.exists(target)) {
                in(target, texts).ifPresent(nested -> kustomization(nested, plugin));
            } else if (plugin) {
                layer(target);
                YamlReader.read(texts.read(target)).roots().forEach(config -> loaded(from, config));
            } else {
                layer(target);
                resources.add(target);
            }
        });
    }

    private void loaded(Path from, Field field) {
        if (PATH_KEYS.contains(field.index() < 0 ? field.name() : field.parent().name())) {
            // A generator's file may be given as key=path.
            for (String reference :
                    List.of(field.text(), field.text().substring(field.text().indexOf('=') + 1))) {
                local(from, reference).filter(texts::exists).ifPresent(inputs::add);
            }
        }
        field.entries().forEach(entry -> loaded(from, entry));
        field.items().forEach(item -> loaded(from, item));
    }

    /** The path that a reference names. One that kustomize would download is noted instead. */
    private Optional<Path> local(Path from, String reference) {
        Optional<Path> path = path(Objects.requireNonNull(from.getParent()), reference);
        // Kustomize tries these as addresses even where a folder of that name exists.
        boolean address = reference.contains(":")
                || reference.contains("@")
                || reference.toLowerCase(Locale.ROOT).startsWith("github.com/");
        if ((address || path.filter(Files::exists).isEmpty())
                && REMOTE.matcher(reference).matches()) {
            remote.add(new Overlay.Remote(reference, false));
            return Optional.empty();
        }
        return path;
    }

    /** The path that an entry of a kustomization would name; none for inline YAML and other text that is no path. */
    static Optional<Path> path(Path folder, String reference) {
        try {
            return reference.isEmpty() || reference.contains("\n")
                    ? Optional.empty()
                    : Optional.of(folder.resolve(reference).normalize());
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    private void layer(Path file) {
        inputs.add(file);
        layers.add(file);
    }

    /** The references of a kustomization's patches, the strongest first. */
    static List<String> patches(Field document) {
        return items(document, PATCHES).stream()
                .map(patch -> patch.get("path").textOr(patch.text()))
                .toList();
    }

    /** The later of two patches wins, so each list is taken backwards. */
    private static List<Field> items(Field document, List<String> keys) {
        List<Field> items = new ArrayList<>();
        for (String key : keys) {
            List<Field> listed = new ArrayList<>(document.get(key).items());
            Collections.reverse(listed);
            items.addAll(listed);
        }
        return items;
    }
}
