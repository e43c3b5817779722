package dev.schedlint.api.scheduling;

import dev.schedlint.api.PodTerm;

/**
 * What is known of the pods that a required affinity term looks for.
 *
 * @param self whether it selects the pod itself
 * @param expected whether it selects a pod that is yet to be placed: another workload's, or a Pending one
 * @param seen whether the snapshot holds the pods of the namespaces that it looks in
 */
public record AffinityTarget(PodTerm term, boolean self, boolean expected, boolean seen) {}
