package dev.schedlint.growth;

import dev.schedlint.api.growth.ScaleUp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What growth can do for one stuck run.
 *
 * @param scaleUp null where it does not cure it
 * @param setbacks a sentence for each pool that cannot help
 */
public record Prospect(@Nullable ScaleUp scaleUp, List<String> setbacks) {
    public static final Prospect NONE = new Prospect(null, List.of());
}
