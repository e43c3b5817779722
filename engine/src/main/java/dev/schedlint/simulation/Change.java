package dev.schedlint.simulation;

import dev.schedlint.api.Claim;
import dev.schedlint.api.Volume;
import dev.schedlint.cluster.Resident;

/** One step in the history of a {@link ClusterState}. */
public sealed interface Change {
    Change inverse();

    /** A pod arrives or leaves. */
    record OfPod(Resident pod, boolean present) implements Change {
        @Override
        public Change inverse() {
            return new OfPod(pod, !present);
        }
    }

    /** A claim gets a volume, or gives it back. */
    record OfClaim(Claim claim, Volume volume, boolean present) implements Change {
        @Override
        public Change inverse() {
            return new OfClaim(claim, volume, !present);
        }
    }
}
