package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import dev.schedlint.controlplane.Kind;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** Wraps a pod template in a workload of some kind. */
final class Controllers {
    private final Dice dice;

    Controllers(Dice dice) {
        this.dice = dice;
    }

    /** Labels that a kind's controller adds to its pods, and that rules may name in matchLabelKeys. */
    static List<String> addedLabels(Kind kind) {
        return switch (kind) {
            case DEPLOYMENT -> List.of("pod-template-hash");
            case STATEFUL_SET, DAEMON_SET -> List.of("controller-revision-hash");
            case JOB, CRON_JOB -> List.of("batch.kubernetes.io/job-name");
            default -> List.of();
        };
    }

    ObjectNode wrap(Kind kind, String namespace, String name, ObjectNode labels, ObjectNode podSpec) {
        if (kind == Kind.POD) {
            ObjectNode pod = kind.object(namespace, name, "spec", podSpec);
            pod.withObject("/metadata").set("labels", labels);
            return pod;
        }
        ObjectNode selector = object("matchLabels", object("workload", name));
        ObjectNode template = object("metadata", object("labels", labels), "spec", podSpec);
        ObjectNode spec = switch (kind) {
            case JOB -> job(template);
            case CRON_JOB -> object("schedule", "0 3 * * *", "jobTemplate", object("spec", job(template)));
            case DAEMON_SET -> object("updateStrategy", daemonStrategy(), "selector", selector, "template", template);
            default -> replicated(kind).setAll(object("selector", selector, "template", template));
        };
        return kind.object(namespace, name, "spec", spec);
    }

    private ObjectNode replicated(Kind kind) {
        ObjectNode spec = object("replicas", dice.maybe(95, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6));
        return spec.setAll(
                switch (kind) {
                    case DEPLOYMENT -> object("strategy", strategy());
                    case STATEFUL_SET ->
                        object(
                                "podManagementPolicy",
                                dice.maybe(45, "Parallel"),
                                "ordinals",
                                dice.maybe(8, object("start", 1)));
                    default -> object();
                });
    }

    private ObjectNode job(ObjectNode template) {
        template.withObject("/spec")
                .put("restartPolicy", "Never")
                .setAll(object("activeDeadlineSeconds", dice.maybe(40, 3600)));
        Integer completions = dice.maybe(55, 1, 2, 3, 8);
        return object(
                "parallelism",
                dice.maybe(80, 2, 3, 4),
                "completions",
                completions,
                "completionMode",
                completions == null ? null : dice.maybe(30, "Indexed"),
                "suspend",
                dice.maybe(3, true),
                "template",
                template);
    }

    private ObjectNode strategy() {
        if (dice.chance(45)) {
            return dice.maybe(25, object("type", "Recreate"));
        }
        Object surge = dice.<Object>maybe(80, 0, 1, 1, 2, "10%", "50%", "100%");
        Object unavailable = Objects.equals(surge, 0)
                ? dice.<Object>pick(1, 2, "10%", "50%")
                : dice.<Object>maybe(80, 0, 0, 1, "34%", "50%");
        return object("rollingUpdate", object("maxSurge", surge, "maxUnavailable", unavailable));
    }

    private ObjectNode daemonStrategy() {
        return dice.maybe(
                55,
                object("rollingUpdate", object("maxSurge", dice.<Object>pick(1, "50%"), "maxUnavailable", 0)),
                object("rollingUpdate", object("maxUnavailable", dice.<Object>pick(2, "50%", "100%"))));
    }
}
