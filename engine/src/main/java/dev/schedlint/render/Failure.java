package dev.schedlint.render;

import dev.schedlint.text.Location;

/**
 * Why a recipe was not rendered.
 *
 * @param certain whether its own files are at fault, rather than a program, download or value that is not at hand
 */
public record Failure(Location location, String message, boolean certain) {}
