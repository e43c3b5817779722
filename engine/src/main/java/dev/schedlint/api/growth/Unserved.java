package dev.schedlint.api.growth;

import dev.schedlint.api.Fix;
import java.util.List;

/**
 * A pool cannot make room for a pod.
 *
 * @param why a clause; empty where it goes without saying
 * @param fixes changes to the manifest after which it might
 */
public record Unserved(Pool pool, String why, List<Fix> fixes) {
    public Unserved(Pool pool, String why) {
        this(pool, why, List.of());
    }
}
