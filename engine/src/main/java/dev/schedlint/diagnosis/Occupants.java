package dev.schedlint.diagnosis;

import dev.schedlint.api.Disk;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Port;
import dev.schedlint.api.Words;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.api.scheduling.Repulsion;
import dev.schedlint.cluster.Footprint;
import dev.schedlint.cluster.PodIndex;
import dev.schedlint.cluster.Resident;
import dev.schedlint.cluster.Topology;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.TermScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who is in a stuck pod's way. */
final class Occupants {
    private static final int MOST_NAMED = 3;
    /** Who holds a large cluster's room is told well enough by this many of its nodes. */
    private static final int NODES_SAMPLED = 200;

    private final ClusterState state;
    private final ObjectId owner;
    private final Map<String, String> labels;

    Occupants(ClusterState state, ObjectId owner, Map<String, String> labels) {
        this.state = state;
        this.owner = owner;
        this.labels = labels;
    }

    Stream<Resident> on(NodeSet nodes) {
        return nodes.stream().limit(NODES_SAMPLED).flatMap(node -> state.onNode(node.index()).stream());
    }

    List<Resident> selectedBy(PodTerm term) {
        List<Resident> pods = new ArrayList<>();
        state.matching(term.storedFor(labels).selector(), TermScope.ofIncoming(term, state.catalog()), pods::add);
        return pods;
    }

    List<PodIndex.Repeller> repellers() {
        List<PodIndex.Repeller> repellers = new ArrayList<>();
        state.repelling(owner.namespace(), labels, repellers::add);
        return repellers;
    }

    /** The workloads, this one included, whose pods make an obstacle. */
    List<ObjectId> behind(Obstacle obstacle) {
        return podsBehind(obstacle)
                .map(Resident::owner)
                .distinct()
                .sorted(Comparator.comparing(ObjectId::toString))
                .toList();
    }

    private Stream<Resident> podsBehind(Obstacle obstacle) {
        Object cause = obstacle.cause();
        if (cause instanceof Port port) {
            return on(obstacle.nodes())
                    .filter(pod -> pod.footprint().hostPorts().stream()
                            .anyMatch(held -> held.hostPort() == port.hostPort()
                                    && held.protocol().equals(port.protocol())));
        } else if (cause instanceof Disk disk) {
            return on(obstacle.nodes())
                    .filter(pod -> pod.footprint().disks().stream()
                            .anyMatch(held -> held.id().equals(disk.id())));
        } else if (cause instanceof ClaimUse use) {
            return state.mounting(owner.namespace() + "/" + use.name()).stream();
        } else if (cause instanceof PodTerm term) {
            return term.anti()
                    ? inDomains(selectedBy(term).stream(), term.topologyKey(), obstacle.nodes())
                    : selectedBy(term).stream();
        } else if (cause instanceof Repulsion repulsion) {
            Stream<Resident> pods = repellers().stream()
                    .filter(repeller -> repeller.term().topologyKey().equals(repulsion.topologyKey()))
                    .map(PodIndex.Repeller::pod);
            return inDomains(pods, repulsion.topologyKey(), obstacle.nodes());
        }
        return Stream.empty();
    }

    private Stream<Resident> inDomains(Stream<Resident> pods, String topologyKey, NodeSet nodes) {
        Topology topology = state.cluster().nodes().topology(topologyKey);
        Set<Integer> domains =
                nodes.stream().map(node -> topology.domainOf(node.index())).collect(Collectors.toSet());
        return pods.filter(pod -> domains.contains(topology.domainOf(pod.node())));
    }

    /** The other workloads that hold most of something among some pods, each with its amount. */
    String ranked(Stream<Resident> pods, String resource, ToLongFunction<Footprint> amount) {
        Map<ObjectId, Long> totals = pods.filter(pod -> !pod.owner().equals(owner))
                .collect(Collectors.groupingBy(
                        Resident::owner, Collectors.summingLong(pod -> amount.applyAsLong(pod.footprint()))));
        return Words.list(totals.entrySet().stream()
                .filter(total -> total.getValue() > 0)
                .sorted(Map.Entry.<ObjectId, Long>comparingByValue()
                        .reversed()
                        .thenComparing(total -> total.getKey().toString()))
                .limit(MOST_NAMED)
                .map(total -> total.getKey() + " (" + Words.amount(resource, total.getValue()) + ")")
                .toList());
    }
}
