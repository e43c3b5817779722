package dev.schedlint.snapshot;

import dev.schedlint.yaml.Field;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a saved snapshot says about itself.
 *
 * @param listedKinds the kinds that it holds in full
 */
public record Header(Instant takenAt, String serverVersion, Set<String> listedKinds) {
    private static final String GROUP = "schedlint.dev/";

    /** The version of the format. */
    static final String API_VERSION = GROUP + "v1";

    static final String KIND = "Snapshot";

    static void checkVersion(Field list) {
        String version = list.get("apiVersion").text();
        if (version.startsWith(GROUP) && !version.equals(API_VERSION)) {
            throw new Malformed("its format is " + version.replaceAll("\\s", " ") + ", and this schedlint reads only "
                    + API_VERSION + "; upgrade schedlint, or take the snapshot again");
        }
    }

    /** Null for a list that kubectl wrote. */
    static @Nullable Header of(Field list) {
        if (!list.get("apiVersion").text().equals(API_VERSION)) {
            return null;
        }
        try {
            return new Header(
                    Instant.parse(list.get("takenAt").text()),
                    list.get("serverVersion").text(),
                    Set.copyOf(list.get("listedKinds").texts()));
        } catch (DateTimeParseException notATime) {
            throw new Malformed("its takenAt is not a time such as 2026-01-05T09:30:00Z");
        }
    }
}
