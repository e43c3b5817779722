package dev.schedlint.simulation;

import java.util.List;

/**
 * One fixed way for the things to fall that Kubernetes leaves open: which node is picked, which workload comes first,
 * and which old pod goes first.
 *
 * @param variant tells apart two with the same style; an odd one breaks ties, and takes workloads, in reverse
 */
public record Luck(Style style, int variant) {
    /** How a node is picked among those that fit. */
    public enum Style {
        SPREAD,
        PACK,
        RANDOM,
        /** The first by index. It is no way for luck to fall, but counts the nodes that must be added. */
        FIRST_FIT
    }

    private static final List<Luck> EXTREMES = List.of(new Luck(Style.SPREAD, 0), new Luck(Style.PACK, 1));
    private static final List<Luck> THOROUGH = List.of(
            new Luck(Style.SPREAD, 0),
            new Luck(Style.PACK, 1),
            new Luck(Style.PACK, 2),
            new Luck(Style.SPREAD, 3),
            new Luck(Style.RANDOM, 4),
            new Luck(Style.RANDOM, 5));
    /** Up to this many nodes times workloads, a single choice can decide, and trying more ways is cheap. */
    private static final int SMALL = 200;

    /** The ways worth trying. The first is the nearest to the default scheduler. */
    public static List<Luck> worthTrying(int nodes, int workloads) {
        return (long) nodes * workloads <= SMALL ? THOROUGH : EXTREMES;
    }

    public boolean reversed() {
        return variant % 2 == 1;
    }
}
