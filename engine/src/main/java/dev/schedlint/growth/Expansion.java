package dev.schedlint.growth;

import dev.schedlint.api.growth.Exhausted;
import dev.schedlint.api.growth.Pool;
import dev.schedlint.api.growth.Refused;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.simulation.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for the new nodes that let one stuck run finish. */
final class Expansion {
    /** Kubernetes supports no larger cluster. */
    private static final int MOST_NODES = 5000;

    private final RuleBook rules;
    private final Site site;
    private final Reconciler stuck;

    /** Why pools did not help, for the rules to put into words. */
    private final List<Object> setbacks = new ArrayList<>();

    Expansion(RuleBook rules, Site site, Reconciler stuck) {
        this.rules = rules;
        this.site = site;
        this.stuck = stuck;
    }

    List<Object> setbacks() {
        return setbacks;
    }

    /** How many nodes each pool must add, given one node of every sort; empty where no number is enough. */
    Map<Pool, Integer> nodesNeeded(List<Spare> sorts) {
        List<Spare> spares = stock(suitable(sorts));
        // Each round ends the search or holds one more pool to its limits.
        while (!spares.isEmpty()) {
            GrownCluster grown = new GrownCluster(rules, site, stuck, spares);
            Reconciler run = grown.resume();
            List<Spare> allowed = withinLimits(spares, grown, grown.taken(run));
            if (allowed.equals(spares)) {
                if (!run.stuck().isEmpty()) {
                    noteRefusals(spares, grown.obstacles(run.stuck().get(0)));
                }
                return run.stuck().isEmpty() ? count(spares, grown.taken(run)) : Map.of();
            }
            spares = allowed;
        }
        return Map.of();
    }

    /** Those that could take a waiting pod. Any other would only add an empty topology domain. */
    private List<Spare> suitable(List<Spare> sorts) {
        List<List<Obstacle>> obstacles = new GrownCluster(rules, site, stuck, sorts)
                .obstacles(stuck.stuck().get(0));
        // Each pod of a StatefulSet has its own volumes.
        Predicate<Obstacle> onlyForNow = obstacle -> obstacle.reason().shifts()
                || (obstacle.cause() instanceof ClaimUse use && use.mount().template() != null);
        Map<Boolean, List<Integer>> split = IntStream.range(0, sorts.size())
                .boxed()
                .collect(
                        Collectors.partitioningBy(i -> obstacles.get(i).stream().allMatch(onlyForNow)));
        List<Spare> suitable =
                split.getOrDefault(true, List.of()).stream().map(sorts::get).toList();
        List<Integer> hopeless = split.getOrDefault(false, List.of()).stream()
                .filter(i -> suitable.stream()
                        .noneMatch(spare -> spare.pool().equals(sorts.get(i).pool())))
                .toList();
        noteRefusals(
                hopeless.stream().map(sorts::get).toList(),
                hopeless.stream().map(obstacles::get).toList());
        return suitable;
    }

    /** A node of each sort for every pod that is missing, pool by pool, with a pool's sorts taking turns. */
    private List<Spare> stock(List<Spare> sorts) {
        int each = Math.max(1, Math.min(stuck.desired() - stuck.placed(), MOST_NODES / Math.max(1, sorts.size())));
        List<Spare> spares = new ArrayList<>();
        sorts.stream()
                .collect(Collectors.groupingBy(spare -> spare.pool().name(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(ofPool -> Collections.nCopies(each, ofPool).forEach(spares::addAll));
        return spares;
    }

    /** The same nodes, but that the first pool to pass its limits keeps only those that it can afford. */
    private List<Spare> withinLimits(List<Spare> spares, GrownCluster grown, List<Integer> taken) {
        Map<String, Allowance> allowances = new LinkedHashMap<>();
        for (int place : taken) {
            Spare spare = spares.get(place);
            allowances
                    .computeIfAbsent(spare.pool().name(), first -> new Allowance(spare.pool()))
                    .spend(spare, limit -> grown.cost(place, limit));
        }
        for (int place : taken) {
            Pool pool = spares.get(place).pool();
            Allowance allowance = Objects.requireNonNull(allowances.get(pool.name()));
            if (allowance.exceeded()) {
                setbacks.add(new Exhausted(pool, allowance.granted().size()));
                return Stream.concat(
                                allowance.granted().stream(),
                                spares.stream()
                                        .filter(spare -> !spare.pool().name().equals(pool.name())))
                        .toList();
            }
        }
        return spares;
    }

    private void noteRefusals(List<Spare> spares, List<List<Obstacle>> obstacles) {
        Map<String, Integer> nearest = new LinkedHashMap<>();
        for (int i = 0; i < spares.size(); i++) {
            nearest.merge(
                    spares.get(i).pool().name(),
                    i,
                    (known, other) ->
                            obstacles.get(other).size() < obstacles.get(known).size() ? other : known);
        }
        nearest.values()
                .forEach(i -> obstacles.get(i).stream()
                        .findFirst()
                        .ifPresent(obstacle -> setbacks.add(new Refused(
                                spares.get(i).pool(), obstacle, spares.get(i).free()))));
    }

    private static Map<Pool, Integer> count(List<Spare> spares, List<Integer> taken) {
        Map<Pool, Integer> counts = new LinkedHashMap<>();
        taken.forEach(place -> counts.merge(spares.get(place).pool(), 1, Integer::sum));
        return counts;
    }
}
