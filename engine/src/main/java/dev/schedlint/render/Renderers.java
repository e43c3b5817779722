package dev.schedlint.render;

import java.nio.file.Path;
import java.util.List;

/**
 * What rendering takes from outside the workspace.
 *
 * @param values Helm values files for every chart, on top of those that a config names
 */
public record Renderers(Programs programs, List<Path> values) {
    public static final Renderers NONE = new Renderers(Programs.NONE, List.of());
}
