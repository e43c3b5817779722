package dev.schedlint.controllers;

import dev.schedlint.api.Workload;
import dev.schedlint.cluster.Resident;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.Luck;
import dev.schedlint.simulation.Scheduler;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Goes on from where a run stopped, under another supposition. Each leaves that run and its state as they were. */
public final class Reruns {
    private Reruns() {}

    /** Looks at what comes of {@code kubectl rollout restart}. */
    public static <T> T restarted(Reconciler done, Function<Reconciler, T> look) {
        List<Resident> pods = joined(done.current, done.outdated);
        Standing standing = new Standing(List.of(), pods, List.of(), true, pods.size());
        return rerun(done, done.workload, standing, "restarted", look);
    }

    /** Looks at what would come of it if the old pods had all gone. */
    public static <T> T withoutOldPods(Reconciler run, Function<Reconciler, T> look) {
        Standing standing = new Standing(
                List.copyOf(run.current), List.of(), joined(run.outdated, run.waiting()), true, run.placed());
        return rerun(run, run.workload, standing, "continued", look);
    }

    /** Looks at what comes of another number of replicas. */
    public static <T> T scaledTo(Reconciler run, int replicas, Function<Reconciler, T> look) {
        Standing standing = new Standing(List.copyOf(run.current), List.of(), run.waiting(), false, run.placed());
        return rerun(run, run.workload.withReplicas(replicas), standing, "continued", look);
    }

    /** Goes on in a copy of the state that has more nodes. */
    public static Reconciler resumed(Reconciler run, Scheduler scheduler, ClusterState grown, Luck luck) {
        Standing standing = new Standing(
                List.copyOf(run.current),
                List.copyOf(run.outdated),
                run.waiting(),
                run.target.standing().update(),
                run.desired());
        Reconciler resumed = Reconciler.of(
                new Deployable(run.workload, standing, scheduler, () -> scheduler), grown, luck, "resumed");
        resumed.advance();
        return resumed;
    }

    private static <T> T rerun(
            Reconciler from, Workload workload, Standing standing, String revision, Function<Reconciler, T> look) {
        Deployable target = new Deployable(workload, standing, from.target.scheduler(), from.target::scheduler);
        return from.state.tentatively(() -> {
            Reconciler run = Reconciler.of(target, from.state, from.luck(), revision);
            run.advance();
            return look.apply(run);
        });
    }

    private static List<Resident> joined(List<Resident> first, List<Resident> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
