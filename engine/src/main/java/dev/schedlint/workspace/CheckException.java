package dev.schedlint.workspace;

import dev.schedlint.config.ConfigException;
import dev.schedlint.text.FileErrors;
import dev.schedlint.text.Location;
import dev.schedlint.yaml.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a check cannot be done at all: a missing file, or a broken config or snapshot. The message is one line. */
public final class CheckException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Location location;

    public CheckException(String message) {
        this(null, message);
    }

    public CheckException(@Nullable Location location, String message) {
        super(message);
        this.location = location;
    }

    CheckException(ConfigException mistake) {
        this(mistake.location(), Objects.requireNonNull(mistake.getMessage()));
    }

    /** For a file that cannot be read or written: "Cannot read x: no such file." */
    public static CheckException cannot(String verb, Path file, IOException cause) {
        return new CheckException("Cannot " + verb + " " + file + ": " + FileErrors.reason(cause) + ".");
    }

    public String message() {
        return Objects.requireNonNull(getMessage());
    }

    /** The text at fault, if any is. */
    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }

    /** This failure, blamed on the field of a config that led to it. */
    CheckException at(Field field) {
        return location == null && field.inManifest() ? new CheckException(field.location(), message()) : this;
    }
}
