package dev.schedlint.growth;

import dev.schedlint.api.growth.Pool;
import dev.schedlint.cluster.Resident;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A node that a pool could add, and the DaemonSets' pods that it would start with. */
record Spare(Design design, List<Resident> daemons) {
    Pool pool() {
        return design.pool();
    }

    /** What it has of each resource for other pods. */
    Map<String, Long> free() {
        Map<String, Long> free = new HashMap<>(design.size());
        daemons.forEach(pod ->
                pod.footprint().requests().forEach((resource, amount) -> free.merge(resource, -amount, Long::sum)));
        return free;
    }

    Spare resized(Map<String, Long> some) {
        Map<String, Long> size = new HashMap<>(design.size());
        size.putAll(some);
        return new Spare(new Design(design.pool(), design.labels(), size), daemons);
    }
}
