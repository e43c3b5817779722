package dev.schedlint.config;

import dev.schedlint.text.Location;

/** A mistake in a config, with its place. */
public final class ConfigException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Location location;

    public ConfigException(Location location, String message) {
        super(message);
        this.location = location;
    }

    public Location location() {
        return location;
    }
}
