package dev.schedlint.simulation;

import dev.schedlint.api.Unknown;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.api.scheduling.Rejection;
import dev.schedlint.drools.Answer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** One pod's turn in the scheduler: every constraint, against the state as it is. */
final class Cycle {
    private final Constraints constraints;
    private final ClusterState state;
    private final PodRequest request;
    private final List<ClaimUse> uses;
    private final Ruling claims;
    private final NodeProbe probe;
    private final Neighbourhood neighbourhood;

    /** Claims that do not wait for a node get their volumes here, as the volume controller would have seen to. */
    Cycle(Constraints constraints, Storage storage, ClusterState state, PodRequest request) {
        this.constraints = constraints;
        this.state = state;
        this.request = request;
        List<ClaimUse> found = storage.uses(constraints.pod(), request.name(), state);
        Ruling ruling = judgeClaims(constraints, storage, state, found);
        if (!ruling.bindings().isEmpty()) {
            ruling.bindings().forEach(binding -> Storage.bind(binding, null, state));
            found = storage.uses(constraints.pod(), request.name(), state);
            ruling = judgeClaims(constraints, storage, state, found);
        }
        this.uses = found;
        this.claims = ruling;
        this.probe = new NodeProbe(constraints, storage, state, uses);
        this.neighbourhood = Neighbourhood.of(constraints, state, request);
    }

    private static Ruling judgeClaims(
            Constraints constraints, Storage storage, ClusterState state, List<ClaimUse> uses) {
        if (uses.isEmpty()) {
            return Ruling.CLEAR;
        }
        List<Object> facts = storage.claimFacts(uses, state);
        return constraints.ruling(facts, () -> facts);
    }

    List<ClaimUse> uses() {
        return uses;
    }

    /** The nodes that no pod's coming or going could close to this one. */
    BitSet reachable() {
        BitSet nodes = constraints.allowed();
        claims.exclude(nodes);
        if (request.node() != PodRequest.ANY_NODE) {
            boolean allowed = nodes.get(request.node());
            nodes.clear();
            nodes.set(request.node(), allowed);
        }
        return nodes;
    }

    /** Those of them in domains that are open to it now. */
    BitSet open() {
        BitSet nodes = reachable();
        neighbourhood.barred().forEach(barred -> nodes.andNot(barred.nodes()));
        return nodes;
    }

    Ruling probe(int node) {
        return probe.judge(node);
    }

    /** Why a reachable node refuses the pod now; none if it takes it. */
    List<Rejection> rejections(int node) {
        List<Rejection> rejections = new ArrayList<>(probe(node).rejections());
        neighbourhood.barred().stream()
                .filter(barred -> barred.nodes().get(node))
                .forEach(barred -> rejections.add(barred.rejection()));
        return rejections;
    }

    /** What had to be assumed for the pod to go to a node. */
    List<Answer.Conclusion<Unknown>> doubts(int node) {
        List<Answer.Conclusion<Unknown>> doubts = new ArrayList<>(claims.doubts());
        doubts.addAll(neighbourhood.doubts());
        doubts.addAll(probe(node).doubts());
        return doubts;
    }

    /** Every rejection of every node, not only each node's first. */
    List<Obstacle> obstacles() {
        Obstacles found = new Obstacles(state.cluster().nodes());
        found.addAll(constraints.fixed());
        found.addAll(claims);
        neighbourhood.barred().forEach(barred -> found.add(barred.rejection(), barred.nodes()));
        IdentityHashMap<Ruling, BitSet> alike = new IdentityHashMap<>();
        List<Ruling> inOrder = new ArrayList<>();
        for (int node = 0; node < state.cluster().nodes().size(); node++) {
            Ruling ruling = probe(node);
            if (!alike.containsKey(ruling)) {
                inOrder.add(ruling);
            }
            alike.computeIfAbsent(ruling, first -> new BitSet()).set(node);
        }
        for (Ruling ruling : inOrder) {
            ruling.rejections().forEach(rejection -> found.add(rejection, Objects.requireNonNull(alike.get(ruling))));
        }
        return found.list();
    }
}
