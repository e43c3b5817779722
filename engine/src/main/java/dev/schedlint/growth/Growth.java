package dev.schedlint.growth;

import dev.schedlint.admission.Admitter;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.Pod;
import dev.schedlint.api.diagnosis.Simulation;
import dev.schedlint.api.growth.LabelOption;
import dev.schedlint.api.growth.Obtainable;
import dev.schedlint.api.growth.Occasion;
import dev.schedlint.api.growth.Pool;
import dev.schedlint.api.growth.PoolLabel;
import dev.schedlint.api.growth.ScaleUp;
import dev.schedlint.api.growth.Unserved;
import dev.schedlint.cluster.Resident;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.diagnosis.Clauses;
import dev.schedlint.diagnosis.Impasse;
import dev.schedlint.drools.Answer;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.Stage;
import dev.schedlint.simulation.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries a cluster's autoscalers on the stuck runs of one apply set. It is for one thread. */
public final class Growth {

    private final RuleBook rules;
    private final Site site;
    private final Admitter admitter;
    private @Nullable List<Pool> pools;
    private @Nullable DaemonShare daemons;

    public Growth(RuleBook rules, Site site, Admitter admitter) {
        this.rules = rules;
        this.site = site;
        this.admitter = admitter;
    }

    public boolean isPossible() {
        return !pools().isEmpty();
    }

    /** Leaves the run and its state as they are. */
    public Prospect prospect(Reconciler run, Occasion occasion) {
        if (run.stuck().isEmpty() || run.desired() > Simulation.MOST_PODS || !isPossible()) {
            return Prospect.NONE;
        }
        Pod pod = run.target().scheduler().pod();
        Designs offer = offer(pod, List.of(run.target().workload(), pod.priority()));
        List<Unserved> unserved = new ArrayList<>(offer.unserved());
        if (!offer.sorts().isEmpty()) {
            Expansion expansion = new Expansion(rules, site, run);
            Map<Pool, Integer> nodes = expansion.nodesNeeded(withDaemons(offer.sorts()));
            if (!nodes.isEmpty()) {
                return new Prospect(new ScaleUp(occasion, nodes, new Clauses(new Impasse(run)).census()), List.of());
            }
            List<Object> facts = new ArrayList<>(expansion.setbacks());
            facts.add(pod);
            unserved.addAll(rules.ask(Stage.GROWTH, facts).all(Unserved.class));
        }
        return new Prospect(null, unserved);
    }

    /** Whether a pool can have a node that a DaemonSet would run on, though it adds none for its sake. */
    public boolean mayHost(ObjectId daemonSet, Pod pod) {
        return isPossible()
                && !new Showroom(rules, site, offer(pod, List.of()).sorts())
                        .openTo(daemonSet, pod)
                        .isEmpty();
    }

    /** The sorts of node that the pools can make for a pod, and the pools that make none. */
    private record Designs(List<Design> sorts, List<Unserved> unserved) {}

    private Designs offer(Pod pod, List<Object> known) {
        LabelOptions labels = new LabelOptions(pod, site);
        List<LabelOption> options =
                pools().stream().flatMap(pool -> labels.of(pool).stream()).toList();
        List<Object> facts = new ArrayList<>(known);
        facts.addAll(pools());
        facts.addAll(options);
        pools().forEach(pool -> pool.labels().forEach(test -> facts.add(new PoolLabel(pool.name(), test))));
        Answer answer = rules.ask(Stage.GROWTH, facts);
        return new Designs(
                designs(new Designer(pod, labels.topologyKeys()), options, answer), answer.all(Unserved.class));
    }

    private List<Design> designs(Designer designer, List<LabelOption> options, Answer answer) {
        Set<String> unserved = answer.all(Unserved.class).stream()
                .map(each -> each.pool().name())
                .collect(Collectors.toSet());
        Set<LabelOption> obtainable =
                answer.all(Obtainable.class).stream().map(Obtainable::option).collect(Collectors.toSet());
        Map<String, List<LabelOption>> byPool =
                options.stream().filter(obtainable::contains).collect(Collectors.groupingBy(LabelOption::pool));
        return pools().stream()
                .filter(pool -> !unserved.contains(pool.name()))
                .flatMap(pool -> designer.designs(pool, byPool.getOrDefault(pool.name(), List.of())).stream())
                .toList();
    }

    private List<Spare> withDaemons(List<Design> designs) {
        if (daemons == null) {
            daemons = new DaemonShare(rules, site, admitter);
        }
        List<List<Resident>> shares = daemons.on(designs);
        return IntStream.range(0, designs.size())
                .mapToObj(i -> new Spare(designs.get(i), shares.get(i)))
                .toList();
    }

    private List<Pool> pools() {
        if (pools == null) {
            pools = Pools.of(site.cluster(), site.catalog());
        }
        return pools;
    }
}
