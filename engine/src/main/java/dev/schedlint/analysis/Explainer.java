package dev.schedlint.analysis;

import dev.schedlint.api.Node;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.Words;
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.cluster.NodeIndex;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.controllers.Reruns;
import dev.schedlint.controllers.Step;
import dev.schedlint.diagnosis.Barriers;
import dev.schedlint.diagnosis.Clauses;
import dev.schedlint.diagnosis.Impasse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a run into the picture that the panel and {@code schedlint explain} draw. */
final class Explainer {
    private Explainer() {}

    static Explanation explain(WorkloadResult workload, NodeIndex nodes, @Nullable Reconciler run) {
        if (run == null) {
            List<String> reason = List.of(Objects.toString(workload.outcome().reason(), "not simulated"));
            return new Explanation(
                    workload,
                    nodes.list().stream().map(node -> view(node, 0, reason)).toList(),
                    List.of(),
                    List.of());
        }
        int[] pods = new int[nodes.size()];
        run.pods().stream().filter(pod -> pod.node() >= 0).forEach(pod -> pods[pod.node()]++);
        Impasse impasse = new Impasse(run);
        Clauses clauses = new Clauses(impasse);
        Map<Integer, Explanation.NodeView> views = new TreeMap<>();
        for (Barrier barrier : Barriers.of(impasse.obstacles(), nodes.all())) {
            List<String> refusals = clauses.of(barrier);
            barrier.nodes().forEach(node -> views.put(node.index(), view(node, pods[node.index()], refusals)));
        }
        List<Explanation.Stage> funnel = funnel(impasse, nodes.all());
        List<Step> steps = workload.update()
                ? run.steps()
                : workload.outcome().rollout() == null ? List.of() : Reruns.restarted(run, Reconciler::steps);
        return new Explanation(
                workload,
                List.copyOf(views.values()),
                funnel,
                steps.stream().map(Explainer::step).toList());
    }

    private static Explanation.NodeView view(Node node, int pods, List<String> refusals) {
        return new Explanation.NodeView(node.name(), node.pool(), node.zone(), pods, refusals);
    }

    private static List<Explanation.Stage> funnel(Impasse impasse, NodeSet all) {
        List<Explanation.Stage> stages = new ArrayList<>();
        NodeSet left = all;
        for (Obstacle obstacle : impasse.obstacles()) {
            if (obstacle.nodes().intersects(left)) {
                left = left.minus(obstacle.nodes());
                stages.add(new Explanation.Stage(Clauses.name(obstacle), left.size()));
            }
        }
        return stages;
    }

    private static Explanation.Step step(Step step) {
        String action = switch (step.action()) {
            case START -> "Start " + Words.count(step.pods(), "new pod");
            case STOP -> "Stop " + Words.count(step.pods(), "old pod");
            case WAIT -> "Stall: the next new pod cannot start";
        };
        return new Explanation.Step(
                action, step.oldPods(), step.newPods(), step.action() == Step.Action.WAIT ? step.pods() : 0);
    }
}
