package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import dev.schedlint.controlplane.Json;
import dev.schedlint.controlplane.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Namespaces, pod labels, and the rules by which pods seek and shun each other. */
final class Neighbours {
    private static final List<String> APPS = List.of("web", "db", "cache");
    private static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

    private final Dice dice;

    Neighbours(Dice dice) {
        this.dice = dice;
    }

    static List<ObjectNode> namespaces() {
        return Stream.of("shop", "ops")
                .map(name -> {
                    ObjectNode namespace = Kind.NAMESPACE.object(null, name);
                    namespace.withObject("/metadata/labels").put("team", name + "-team");
                    return namespace;
                })
                .toList();
    }

    String namespace() {
        return dice.chance(80) ? "shop" : "ops";
    }

    ObjectNode labels() {
        return object("app", dice.among(APPS), "track", dice.maybe(70, "stable", "canary"));
    }

    /** Gives a pod spread constraints and affinity. The controller's keys are labels that it adds to each pod. */
    void constrain(ObjectNode spec, ObjectNode labels, List<String> controllerKeys) {
        List<String> keys = new ArrayList<>(controllerKeys);
        keys.add("track");
        if (dice.has(Feature.SPREAD, 85)) {
            List<String> topologies = dice.pick(
                    List.of(Nodes.ZONE),
                    List.of(Nodes.ZONE),
                    List.of(Nodes.HOSTNAME),
                    List.of(Nodes.ZONE, Nodes.HOSTNAME),
                    List.of("pool"));
            spec.setAll(object(
                    "topologySpreadConstraints",
                    topologies.stream().map(key -> spread(key, labels, keys)).toList()));
        }
        if (dice.has(Feature.POD_AFFINITY, 45)) {
            spec.withObject("/affinity")
                    .set(
                            "podAffinity",
                            object(REQUIRED, dice.several(1, dice.pick(1, 1, 2), () -> term(labels, keys))));
        }
        if (dice.has(Feature.POD_AFFINITY, 60)) {
            shun(spec, labels, keys);
        }
    }

    /** Gives a pod anti-affinity. */
    void shun(ObjectNode spec, ObjectNode labels, List<String> keys) {
        List<ObjectNode> terms = dice.several(1, dice.pick(1, 1, 2), () -> term(labels, keys));
        spec.withObject("/affinity")
                .set(
                        "podAntiAffinity",
                        dice.chance(90)
                                ? object(REQUIRED, terms)
                                : object(
                                        "preferredDuringSchedulingIgnoredDuringExecution",
                                        List.of(object("weight", 100, "podAffinityTerm", terms.get(0)))));
    }

    private ObjectNode spread(String topologyKey, ObjectNode labels, List<String> keys) {
        boolean hard = dice.chance(90);
        ObjectNode selector = selector(labels, 80);
        return object(
                "maxSkew",
                dice.pick(1, 1, 1, 2),
                "topologyKey",
                topologyKey,
                "whenUnsatisfiable",
                hard ? "DoNotSchedule" : "ScheduleAnyway",
                "labelSelector",
                selector,
                "minDomains",
                hard ? dice.maybe(20, 2, 3, 4) : null,
                "nodeAffinityPolicy",
                dice.maybe(30, "Honor", "Ignore"),
                "nodeTaintsPolicy",
                dice.maybe(35, "Honor", "Honor", "Ignore"),
                "matchLabelKeys",
                selector == null ? null : dice.maybe(30, List.of(dice.among(keys))));
    }

    private ObjectNode term(ObjectNode labels, List<String> keys) {
        ObjectNode selector = selector(labels, 55);
        ObjectNode term = object(
                "topologyKey", dice.pick(Nodes.HOSTNAME, Nodes.HOSTNAME, Nodes.ZONE, Nodes.ZONE, "pool"),
                "labelSelector", selector,
                "namespaces", dice.maybe(15, dice.some(List.of("shop", "ops"))),
                "namespaceSelector",
                        dice.maybe(
                                20,
                                object(),
                                object("matchLabels", object("team", dice.pick("shop-team", "ops-team"))),
                                object("matchLabels", object("kubernetes.io/metadata.name", "shop")),
                                object(
                                        "matchExpressions",
                                        List.of(Nodes.expression("team", "NotIn", List.of("ops-team"))))));
        if (selector != null && dice.chance(25)) {
            term.setAll(object(
                    dice.pick("matchLabelKeys", "matchLabelKeys", "mismatchLabelKeys"), List.of(dice.among(keys))));
        }
        return term;
    }

    private ObjectNode selector(ObjectNode labels, int percentOwn) {
        if (dice.chance(percentOwn)) {
            String key = labels.has("workload") ? dice.pick("app", "workload") : "app";
            return object("matchLabels", object(key, Json.text(labels, "/" + key)));
        }
        return switch (dice.between(0, 11)) {
            case 0 -> null;
            case 1 -> object();
            case 2 -> object("matchExpressions", List.of(Nodes.expression("app", "Exists", List.of())));
            case 3 -> object("matchExpressions", List.of(Nodes.expression("workload", "DoesNotExist", List.of())));
            case 4, 5, 6 ->
                object(
                        "matchExpressions",
                        List.of(Nodes.expression("app", dice.pick("In", "In", "NotIn"), dice.some(APPS))));
            default -> object("matchLabels", object("app", dice.among(APPS)));
        };
    }
}
