package dev.schedlint.config;

import dev.schedlint.yaml.Field;
import java.nio.file.Path;

/**
 * A file or folder that a config names.
 *
 * @param field where it is written, to blame if it cannot be used
 */
public record NamedPath(Path path, Field field) {}
