package dev.schedlint.growth;

import dev.schedlint.admission.Admitter;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.Pod;
import dev.schedlint.api.growth.Pool;
import dev.schedlint.cluster.Footprint;
import dev.schedlint.cluster.Resident;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.extract.TemplatePrint;
import dev.schedlint.extract.WorkloadReader;
import dev.schedlint.simulation.Site;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The pods that DaemonSets would start on a new node before any other pod could go there. */
final class DaemonShare {
    private final RuleBook rules;
    private final Site site;
    private final Map<ObjectId, Pod> templates = new LinkedHashMap<>();

    /** Pods of the DaemonSets that the snapshot shows only through their pods. */
    private final Map<ObjectId, List<Resident>> inferred = new LinkedHashMap<>();

    DaemonShare(RuleBook rules, Site site, Admitter admitter) {
        this.rules = rules;
        this.site = site;
        Stream.concat(
                        site.workloads().stream()
                                .filter(workload -> workload.kind().equals("DaemonSet")),
                        site.cluster().catalog().objects("DaemonSet").stream()
                                .flatMap(
                                        object -> Stream.ofNullable(WorkloadReader.read(object, "default", List.of()))))
                .forEach(daemon -> templates.computeIfAbsent(daemon.id(), first -> admitter.mutate(daemon)));
        for (Resident pod : site.cluster().snapshot().pods()) {
            if (pod.node() >= 0 && pod.owner().kind().equals("DaemonSet") && !templates.containsKey(pod.owner())) {
                inferred.computeIfAbsent(pod.owner(), first -> new ArrayList<>())
                        .add(pod);
            }
        }
    }

    /** The pods on a node of each design, in order. They have no node yet. */
    List<List<Resident>> on(List<Design> designs) {
        Showroom showroom = new Showroom(rules, site, designs);
        IdentityHashMap<Pool, List<Resident>> byPool = new IdentityHashMap<>();
        List<List<Resident>> shares = designs.stream()
                .<List<Resident>>map(
                        design -> new ArrayList<>(byPool.computeIfAbsent(design.pool(), this::inferredFor)))
                .toList();
        templates.forEach((id, pod) -> {
            Resident daemon = daemon(id, pod.labels(), Footprint.of(pod, pod.labels()));
            showroom.openTo(id, pod).forEach(node -> shares.get(node.index()).add(daemon));
        });
        return shares;
    }

    /** Those that run on most of the pool's nodes or, where it has none, on most of the cluster's. */
    private List<Resident> inferredFor(Pool pool) {
        NodeSet all = site.cluster().nodes().all();
        NodeSet members =
                all.where(node -> !node.pool().isEmpty() && node.pool().equals(pool.name()));
        NodeSet sample = members.isEmpty() ? all : members;
        BitSet bits = sample.bits();
        return inferred.values().stream()
                .filter(pods ->
                        2 * pods.stream().filter(pod -> bits.get(pod.node())).count() > sample.size())
                .map(pods -> daemon(
                        pods.get(0).owner(), pods.get(0).labels(), pods.get(0).footprint()))
                .toList();
    }

    /** It cannot be preempted, and is kept out of a namespace with a quota, which every spare node would use up. */
    private Resident daemon(ObjectId owner, Map<String, String> labels, Footprint takes) {
        return new Resident(
                owner.name(),
                site.catalog().quotas(owner.namespace()).isEmpty()
                        ? owner
                        : new ObjectId(owner.kind(), "", owner.name()),
                labels,
                Resident.PENDING,
                new Footprint(
                        takes.requests(),
                        takes.limits(),
                        Integer.MAX_VALUE,
                        takes.scopes(),
                        takes.hostPorts(),
                        takes.disks(),
                        takes.repels()),
                List.of(),
                TemplatePrint.NONE,
                false);
    }
}
