package dev.schedlint.controllers;

import dev.schedlint.api.Strategy;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.api.scheduling.Reason;
import dev.schedlint.cluster.Resident;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.Luck;
import dev.schedlint.simulation.PodRequest;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Keeps one pod on each node that a DaemonSet selects and tolerates, and replaces them a few nodes at a time. */
final class DaemonSetReconciler extends Reconciler {
    private static final Set<Reason> NOT_WANTED = Set.of(Reason.NODE_NAME, Reason.TAINT, Reason.NODE_AFFINITY);

    private final BitSet wanted;
    private final BitSet served = new BitSet();

    DaemonSetReconciler(Deployable target, ClusterState state, Luck luck, String revision) {
        super(target, state, luck, revision);
        this.wanted = state.cluster().nodes().all().bits();
        for (Obstacle obstacle : target.scheduler().fixedObstacles()) {
            if (NOT_WANTED.contains(obstacle.reason())) {
                wanted.andNot(obstacle.nodes().bits());
            }
        }
    }

    @Override
    void begin() {
        for (List<Resident> pods : List.of(current, outdated)) {
            for (int i = pods.size() - 1; i >= 0; i--) {
                int node = pods.get(i).node();
                if (node < 0 || !wanted.get(node) || served.get(node)) {
                    stop(pods, i);
                } else {
                    served.set(node);
                }
            }
        }
        if (chooser.luck().reversed()) {
            Collections.reverse(outdated);
        }
    }

    @Override
    void reconcile() {
        for (int node :
                wanted.stream().filter(candidate -> !served.get(candidate)).toArray()) {
            served.set(node, start(request(node)));
        }
        int surge = Strategy.resolve(workload.strategy().maxSurge(), desired(), true);
        int unavailable = Math.max(1, Strategy.resolve(workload.strategy().maxUnavailable(), desired(), true));
        // A pod that waits holds one of the places that the strategy allows.
        for (int i = outdated.size() - 1;
                i >= 0 && stuck().size() < (surge > 0 ? surge : unavailable);
                i = Math.min(i, outdated.size()) - 1) {
            Resident old = outdated.get(i);
            if (surge == 0) {
                stop(outdated, i);
                served.set(old.node(), start(request(old.node())));
            } else if (start(request(old.node())) && outdated.contains(old)) {
                stop(outdated, outdated.lastIndexOf(old));
            }
        }
    }

    private PodRequest request(int node) {
        return new PodRequest(workload.name() + "-" + node, labels, node);
    }

    @Override
    public int desired() {
        return wanted.cardinality();
    }

    @Override
    public PodRequest sample() {
        return new PodRequest(workload.name(), labels, PodRequest.ANY_NODE);
    }
}
