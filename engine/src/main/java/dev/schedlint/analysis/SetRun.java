package dev.schedlint.analysis;

import dev.schedlint.admission.Admitted;
import dev.schedlint.admission.Admitter;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.Pod;
import dev.schedlint.api.Workload;
import dev.schedlint.controllers.Deployable;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.controllers.Standing;
import dev.schedlint.controllers.Trials;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.extract.WorkloadReader;
import dev.schedlint.growth.Growth;
import dev.schedlint.simulation.Change;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.Luck;
import dev.schedlint.simulation.Scheduler;
import dev.schedlint.simulation.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Admits some of a set's workloads and applies them together, in each way that luck may fall. */
final class SetRun {
    /** Fewer items than this are quicker on one core. */
    private static final int WORTH_PARALLEL = 64;

    private final RuleBook rules;
    private final Inventory inventory;
    private final Site site;
    private final Admitter admitter;
    private final List<Luck> lucks;
    private final List<Judged> settled;

    /** By template, since a workload is also admitted when another's affinity looks for its pods. */
    private final Map<Pod, Admitted> admissions = new ConcurrentHashMap<>();

    /** The settled workloads stay where an earlier run put them. */
    SetRun(RuleBook rules, Inventory inventory, List<Judged> settled) {
        this.rules = rules;
        this.inventory = inventory;
        Site read = inventory.site();
        this.site = new Site(
                read.cluster(),
                read.catalog(),
                read.workloads(),
                inventory.shared().unreadable(),
                workload -> admit(workload).unforeseeable());
        this.admitter = new Admitter(rules, site.cluster(), site.catalog(), inventory.shared());
        this.lucks = Luck.worthTrying(site.cluster().nodes().size(), site.workloads());
        this.settled = settled;
    }

    /** Judges workloads, and finds the causes and advice for those that pass a test. */
    List<Judged> judge(List<Workload> workloads, Predicate<Workload> reported) {
        List<Admitted> admitted = sideBySide(workloads, this::admit);
        List<Deployable> together = new ArrayList<>();
        IdentityHashMap<Admitted, Deployable> deployables = new IdentityHashMap<>();
        List<Admitted> placeable =
                admitted.stream().filter(this::canBeSimulated).toList();
        List<Deployable> ready = sideBySide(placeable, this::deployable);
        for (int i = 0; i < ready.size(); i++) {
            deployables.put(placeable.get(i), ready.get(i));
            if (!inventory.isAlternative(ready.get(i).workload())) {
                together.add(ready.get(i));
            }
        }
        List<ClusterState> states = lucks.stream().map(this::background).toList();
        Map<ObjectId, List<Reconciler>> firsts = new HashMap<>();
        IdentityHashMap<Deployable, List<Reconciler>> runs = new IdentityHashMap<>();
        for (int i = 0; i < lucks.size(); i++) {
            for (Reconciler run : Trials.apply(together, states.get(i), lucks.get(i))) {
                runs.computeIfAbsent(run.target(), first -> new ArrayList<>()).add(run);
            }
        }
        runs.forEach((deployable, own) -> firsts.put(deployable.workload().id(), own));
        WorkloadJudge judge = new WorkloadJudge(rules, inventory, lucks, growth());
        List<Judged> judged = new ArrayList<>();
        for (Admitted each : admitted) {
            Deployable deployable = deployables.get(each);
            boolean report = reported.test(each.workload());
            if (deployable == null || runs.containsKey(deployable)) {
                judged.add(judge.judge(each, runs.getOrDefault(deployable, List.of()), report));
                continue;
            }
            int[] marks = states.stream().mapToInt(ClusterState::mark).toArray();
            judged.add(judge.judge(
                    each, inPlaceOf(firsts.getOrDefault(each.workload().id(), List.of()), deployable, states), report));
            IntStream.range(0, marks.length).forEach(i -> states.get(i).rollBack(marks[i]));
        }
        return judged;
    }

    private Admitted admit(Workload workload) {
        return admissions.computeIfAbsent(workload.pod(), first -> admitter.admit(workload));
    }

    private boolean canBeSimulated(Admitted admitted) {
        return admitted.placeable() && site.cluster().knows("Node", "");
    }

    /** Uses every core where there is enough to do. An interrupt of the calling thread stops them all. */
    private static <T, R> List<R> sideBySide(List<T> items, Function<T, R> work) {
        Thread caller = Thread.currentThread();
        return (items.size() < WORTH_PARALLEL ? items.stream() : items.parallelStream())
                .map(item -> {
                    if (caller.isInterrupted()) {
                        throw new CancellationException();
                    }
                    return work.apply(item);
                })
                .toList();
    }

    /** Takes the first of two alternatives off each state, and applies the other. */
    private List<Reconciler> inPlaceOf(List<Reconciler> first, Deployable alternative, List<ClusterState> states) {
        List<Reconciler> runs = new ArrayList<>();
        for (int i = 0; i < lucks.size(); i++) {
            List<Change> changes =
                    first.isEmpty() ? List.of() : first.get(i).journal().changes();
            for (int last = changes.size() - 1; last >= 0; last--) {
                states.get(i).apply(changes.get(last).inverse());
            }
            runs.addAll(Trials.apply(List.of(alternative), states.get(i), lucks.get(i)));
        }
        return runs;
    }

    /** Makes one judged workload's worst run again, beside the settled ones; null where it was not simulated. */
    @Nullable
    Reconciler replay(Judged judged) {
        if (!canBeSimulated(judged.admitted())) {
            return null;
        }
        return Trials.apply(List.of(deployable(judged.admitted())), background(judged.luck()), judged.luck())
                .get(0);
    }

    Growth growth() {
        return new Growth(rules, site, admitter);
    }

    Admitter admitter() {
        return admitter;
    }

    private ClusterState background(Luck luck) {
        ClusterState state = ClusterState.of(site.cluster(), site.catalog());
        settled.forEach(other -> other.changes().getOrDefault(luck, List.of()).forEach(state::apply));
        return state;
    }

    private Deployable deployable(Admitted admitted) {
        Workload workload = admitted.workload();
        Scheduler scheduler = new Scheduler(rules, site, workload.id(), admitted.pod());
        scheduler.prepare();
        Map<ObjectId, Scheduler> former = new HashMap<>();
        return new Deployable(
                workload,
                Standing.of(workload, site.cluster()),
                scheduler,
                () -> former.computeIfAbsent(workload.id(), id -> former(id, scheduler)));
    }

    /** The snapshot may lack the live template, and then the new one is the best guess at it. */
    private Scheduler former(ObjectId id, Scheduler otherwise) {
        Workload live = WorkloadReader.read(site.catalog().live(id), id.namespace(), List.of());
        return live == null ? otherwise : new Scheduler(rules, site, id, admitter.mutate(live));
    }
}
