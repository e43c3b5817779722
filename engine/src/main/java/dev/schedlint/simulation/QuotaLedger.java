package dev.schedlint.simulation;

import dev.schedlint.api.Claim;
import dev.schedlint.api.Quota;
import dev.schedlint.cluster.Resident;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The use of each line of a quota, worked out when first asked for and then kept up with the state. */
final class QuotaLedger {
    private final ClusterState state;
    private final Map<String, Map<Quota, Long>> byNamespace = new HashMap<>();

    QuotaLedger(ClusterState state) {
        this.state = state;
    }

    long used(Quota quota) {
        return byNamespace
                .computeIfAbsent(quota.namespace(), first -> new HashMap<>())
                .computeIfAbsent(quota, this::count);
    }

    void changed(Resident pod, int sign) {
        Map<Quota, Long> lines = byNamespace.get(pod.namespace());
        if (lines != null) {
            lines.replaceAll((quota, used) -> used + sign * pod.footprint().charge(quota));
        }
    }

    void changed(Change.OfClaim binding) {
        Map<Quota, Long> lines = byNamespace.get(binding.claim().namespace());
        if (lines != null) {
            lines.replaceAll((quota, used) -> used + (binding.present() ? 1 : -1) * chargeIfNew(quota, binding));
        }
    }

    private long count(Quota quota) {
        long now = charge(quota, state.inNamespace(quota.namespace()));
        for (Change.OfClaim binding : state.bindings()) {
            now += chargeIfNew(quota, binding);
        }
        if (state.vacant()) {
            return now;
        }
        // The status also counts what the snapshot does not show, so only the difference from the snapshot is added.
        if (quota.used() >= 0) {
            return quota.used() + now - charge(quota, state.cluster().pods().inNamespace(quota.namespace()));
        }
        for (Claim claim : state.catalog().claims(quota.namespace()).values()) {
            now += charge(quota, claim, Objects.toString(claim.className(), ""));
        }
        return now;
    }

    private static long charge(Quota quota, List<Resident> pods) {
        return pods.stream().mapToLong(pod -> pod.footprint().charge(quota)).sum();
    }

    private long chargeIfNew(Quota quota, Change.OfClaim binding) {
        Claim claim = binding.claim();
        boolean counted = !claim.namespace().equals(quota.namespace())
                || state.catalog().claims(claim.namespace()).containsKey(claim.name());
        return counted ? 0 : charge(quota, claim, binding.volume().className());
    }

    /** What a claim of a class counts for in a line of a quota. */
    static long charge(Quota quota, Claim claim, String className) {
        String ofClass = className + ".storageclass.storage.k8s.io/";
        String resource =
                quota.resource().startsWith(ofClass) ? quota.resource().substring(ofClass.length()) : quota.resource();
        return switch (quota.scopes().requirements().isEmpty() ? resource : "") {
            case "persistentvolumeclaims", "count/persistentvolumeclaims" -> 1;
            case "requests.storage" -> claim.size();
            default -> 0;
        };
    }
}
