package dev.schedlint.workspace;

import dev.schedlint.config.Config;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The files of one apply set.
 *
 * @param files sorted by path
 * @param asked those of them to report on
 */
record Scope(Config config, List<Path> files, Set<Path> asked) {
    /** Whether all that a config governs is reported on, the config included. */
    boolean whole() {
        return asked.contains(config.file());
    }
}
