package dev.schedlint.simulation;

import dev.schedlint.api.Pod;
import dev.schedlint.api.Quota;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.QuotaUse;
import dev.schedlint.cluster.Footprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Asks whether a namespace's quotas have room for a new pod of one template, and for its new claims. */
record QuotaGate(List<Quota> quotas, Pod pod, Storage storage) {
    boolean counts(Footprint footprint) {
        return quotas.stream().anyMatch(quota -> footprint.charge(quota) != 0);
    }

    Ruling judge(String podName, Footprint footprint, ClusterState state, Constraints constraints) {
        List<ClaimUse> open = storage.uses(pod, podName, state).stream()
                .filter(ClaimUse::open)
                .toList();
        List<Object> facts = new ArrayList<>();
        StringBuilder comparisons = new StringBuilder("quota");
        for (Quota quota : quotas) {
            long adding = footprint.charge(quota);
            for (ClaimUse use : open) {
                adding += state.quotas().chargeIfNew(quota, Objects.requireNonNull(use.claim()), use.className());
            }
            QuotaUse use = new QuotaUse(quota, state.quotaUsed(quota), adding);
            facts.add(use);
            comparisons.append(' ').append(adding).append(':').append(Long.signum(quota.hard() - use.used() - adding));
        }
        return constraints.ruling(comparisons.toString(), () -> facts);
    }
}
