package dev.schedlint.workspace;

import dev.schedlint.config.Config;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The files of one apply set.
 *
 * @param files sorted by path
 * @param asked the paths to report on, which may also be the config and the inputs of charts and overlays
 */
record Scope(Config config, List<Path> files, Set<Path> asked) {
    /** Whether all that a config governs is reported on, the config included. */
    boolean whole() {
        return asked.contains(config.file());
    }
}
