package dev.schedlint.diagnosis;

import dev.schedlint.api.NodeSet;
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.api.scheduling.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sorts nodes by the obstacles that close them. */
public final class Barriers {

    private Barriers() {}

    /** Every node is in one barrier; those that are open are in one with no obstacles. */
    public static List<Barrier> of(List<Obstacle> obstacles, NodeSet nodes) {
        List<Barrier> barriers = nodes.isEmpty() ? List.of() : List.of(new Barrier(nodes, List.of()));
        for (Obstacle obstacle : obstacles) {
            // These two restate a node affinity obstacle, for the sake of the scheduler's message.
            if (obstacle.reason() != Reason.NARROWED && obstacle.reason() != Reason.TERMS_CONFLICT) {
                barriers = split(barriers, obstacle);
            }
        }
        return barriers;
    }

    private static List<Barrier> split(List<Barrier> barriers, Obstacle obstacle) {
        List<Barrier> parts = new ArrayList<>();
        for (Barrier barrier : barriers) {
            NodeSet closed = barrier.nodes().and(obstacle.nodes());
            if (!closed.isEmpty()) {
                parts.add(new Barrier(
                        closed,
                        Stream.concat(barrier.obstacles().stream(), Stream.of(obstacle))
                                .toList()));
            }
            if (!closed.equals(barrier.nodes())) {
                parts.add(new Barrier(barrier.nodes().minus(closed), barrier.obstacles()));
            }
        }
        return parts;
    }
}
