package dev.schedlint.simulation;

import dev.schedlint.api.Claim;
import dev.schedlint.api.Mount;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Workload;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.cluster.Resident;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where an apply set is applied.
 *
 * @param catalog the cluster's objects with the set's laid over them
 * @param workloads the set's workloads
 */
public record Site(Cluster cluster, Catalog catalog, List<Workload> workloads) {
    /** Whether a term selects the pods of another workload of the set, or a Pending pod. */
    boolean expects(PodTerm term, ObjectId asker) {
        Predicate<String> namespaces = TermScope.ofIncoming(term, catalog);
        return workloads.stream()
                        .anyMatch(other -> !other.id().equals(asker)
                                && namespaces.test(other.namespace())
                                && term.selector().matches(other.pod().labels()))
                || cluster.pods().onNode(Resident.PENDING).stream()
                        .anyMatch(pod -> !pod.owner().equals(asker)
                                && namespaces.test(pod.namespace())
                                && term.selector().matches(pod.labels()));
    }

    /** Whether the snapshot can tell which pods a term selects. */
    boolean sees(PodTerm term) {
        boolean byLabel =
                term.namespaceSelector().keys().stream().anyMatch(key -> !key.equals("kubernetes.io/metadata.name"));
        return term.namespaces().stream().allMatch(namespace -> cluster.knows("Pod", namespace))
                && (term.namespaceSelector().absent()
                        || (cluster.knows("Pod", "") && (!byLabel || cluster.knows("Namespace", ""))));
    }

    /** The claim of this name that a StatefulSet of the set will create; null where none will. */
    @Nullable
    Claim claimOfStatefulSet(String namespace, String name) {
        int dash = name.lastIndexOf('-');
        if (!name.substring(dash + 1).matches("[0-9]{1,9}")) {
            return null;
        }
        int ordinal = Integer.parseInt(name.substring(dash + 1));
        return workloads.stream()
                .filter(set ->
                        set.kind().equals("StatefulSet") && set.namespace().equals(namespace))
                .filter(set -> ordinal - set.field("spec.ordinals.start").intOr(0) < set.replicas())
                .flatMap(set -> set.pod().parts(Mount.class).stream()
                        .filter(mount -> !mount.ephemeral()
                                && mount.claimName(set.name() + "-" + ordinal).equals(name)))
                .map(Mount::template)
                .filter(Objects::nonNull)
                .map(template -> template.named(name))
                .findFirst()
                .orElse(null);
    }
}
