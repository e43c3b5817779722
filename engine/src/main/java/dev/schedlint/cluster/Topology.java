package dev.schedlint.cluster;

import dev.schedlint.api.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The nodes of a cluster by their value of one label. Each value is a domain, numbered from 0. */
public final class Topology {
    /** A domain of more nodes than this is kept as bits too, which are quicker to add to a set. */
    private static final int LARGE = 32;

    private final int[] domainOfNode;
    private final List<String> values = new ArrayList<>();
    private final Map<String, Integer> domainOfValue = new HashMap<>();
    private final int[][] members;
    private final @Nullable BitSet[] largeMembers;
    private final BitSet labelled = new BitSet();

    Topology(List<Node> nodes, Function<Node, @Nullable String> label) {
        domainOfNode = new int[nodes.size()];
        int[] sizes = new int[nodes.size()];
        for (Node node : nodes) {
            String value = label.apply(node);
            int domain = value == null ? -1 : domainOfValue.computeIfAbsent(value, this::newDomain);
            domainOfNode[node.index()] = domain;
            if (domain >= 0) {
                sizes[domain]++;
                labelled.set(node.index());
            }
        }
        members = new int[values.size()][];
        largeMembers = new BitSet[values.size()];
        for (int domain = 0; domain < members.length; domain++) {
            members[domain] = new int[sizes[domain]];
            largeMembers[domain] = sizes[domain] > LARGE ? new BitSet() : null;
        }
        for (int node = labelled.length() - 1; node >= 0; node = labelled.previousSetBit(node - 1)) {
            int domain = domainOfNode[node];
            members[domain][--sizes[domain]] = node;
            BitSet large = largeMembers[domain];
            if (large != null) {
                large.set(node);
            }
        }
    }

    private int newDomain(String value) {
        values.add(value);
        return values.size() - 1;
    }

    /** The values, by domain. */
    public List<String> values() {
        return Collections.unmodifiableList(values);
    }

    /** The domain of a node; -1 where it lacks the label. */
    public int domainOf(int node) {
        return domainOfNode[node];
    }

    /** The domain with a value; -1 where no node has it. */
    public int domainNamed(String value) {
        return domainOfValue.getOrDefault(value, -1);
    }

    public int size(int domain) {
        return members[domain].length;
    }

    /** A copy of the nodes that have the label. */
    public BitSet labelled() {
        return (BitSet) labelled.clone();
    }

    /** Puts a domain's nodes into a set, or takes them out. */
    public void mark(BitSet nodes, int domain, boolean present) {
        BitSet large = largeMembers[domain];
        if (large == null) {
            for (int node : members[domain]) {
                nodes.set(node, present);
            }
        } else if (present) {
            nodes.or(large);
        } else {
            nodes.andNot(large);
        }
    }
}
