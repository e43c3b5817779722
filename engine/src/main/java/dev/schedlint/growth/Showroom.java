package dev.schedlint.growth;

import dev.schedlint.api.Node;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.Pod;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.simulation.Scheduler;
import dev.schedlint.simulation.Site;
import java.util.List;
import java.util.stream.IntStream;

/** A cluster of one empty node of each design. */
final class Showroom {
    private final RuleBook rules;
    private final Site site;

    Showroom(RuleBook rules, Site home, List<Design> designs) {
        List<Node> nodes = IntStream.range(0, designs.size())
                .mapToObj(i -> designs.get(i).node(i))
                .toList();

        this.rules = rules;
        this.site = new Site(Cluster.of(nodes), home.catalog(), List.of());
    }

    /** The nodes whose labels and taints admit a pod. A node's index is the place of its design. */
    NodeSet openTo(ObjectId owner, Pod pod) {
        NodeSet open = site.cluster().nodes().all();
        for (Obstacle obstacle : new Scheduler(rules, site, owner, pod).fixedObstacles()) {
            open = open.minus(obstacle.nodes());
        }
        return open;
    }
}
