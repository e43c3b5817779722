package dev.schedlint.workspace;

import dev.schedlint.config.Config;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Sorts the paths that a check is asked about into apply sets. */
final class ApplySets {
    private final Sources sources;
    private final Options options;
    private final Map<Path, Request> requests = new LinkedHashMap<>();
    private final Map<Path, FolderWalk> walks = new ConcurrentHashMap<>();

    private record Request(Config config, Set<Path> asked) {}

    ApplySets(Sources sources, Options options) {
        this.sources = sources;
        this.options = options;
    }

    /** Asks about a file, or about everything under a folder. */
    void add(Path path) {
        if (!sources.overlaid().contains(path)) {
            sources.stamp(path);
        }
        if (!Files.isDirectory(path)) {
            request(sources.config(path.getParent())).add(path);
            return;
        }
        Config config = sources.config(path);
        if (!walks.containsKey(path)) {
            FolderWalk walk = walk(path, config);
            Set<Path> asked = request(config);
            asked.addAll(walk.files());
            unsavedFiles(path, config).forEach(asked::add);
            walk.governed().forEach(this::add);
        }
    }

    /** Asks about text that lies in no folder. It takes the given config, and none of that config's files. */
    Scope piped(Path name, Config config) {
        return new Scope(config, List.of(name), Set.of(name));
    }

    List<Scope> scopes() {
        return List.copyOf(requests.values()).parallelStream().map(this::scope).toList();
    }

    private Set<Path> request(Config config) {
        return requests.computeIfAbsent(config.root(), first -> new Request(config, new HashSet<>())).asked();
    }

    private Scope scope(Request request) {
        Config config = request.config();
        Set<Path> files = new TreeSet<>(request.asked());
        if (config.exists()) {
            files.addAll(walk(config.root(), config).files());
            unsavedFiles(config.root(), config).forEach(files::add);
        }
        Fragments fragments = new Fragments(sources, files);
        Set<Path> ours = ownFiles(config);
        files.removeIf(file -> ours.contains(file) || config.exclude().matches(file, false) || fragments.contains(file));
        return new Scope(config, List.copyOf(files), request.asked());
    }

    private FolderWalk walk(Path folder, Config config) {
        return walks.computeIfAbsent(folder, first -> new FolderWalk(folder, config.exclude()));
    }

    /** Open files that are not yet on disk, where no walk finds them. */
    private Stream<Path> unsavedFiles(Path folder, Config config) {
        return sources.overlaid().stream()
                .filter(file -> file.startsWith(folder) && FolderWalk.isManifestName(file) && !Files.exists(file))
                .filter(file -> sources.config(file.getParent()).root().equals(config.root()));
    }

    /** The files that are schedlint's own input, and so are no manifests. */
    private Set<Path> ownFiles(Config config) {
        Set<Path> own = new HashSet<>();
        own.add(config.file());
        config.clusters().forEach(cluster -> own.addAll(cluster.snapshots()));
        options.snapshots().forEach(snapshot -> own.add(Workspace.absolute(snapshot.file())));
        return own;
    }
}
