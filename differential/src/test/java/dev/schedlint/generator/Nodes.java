package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import dev.schedlint.controlplane.Json;
import dev.schedlint.controlplane.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** A scenario's nodes, and the ways in which a pod selects and tolerates them. */
final class Nodes {
    static final String HOSTNAME = "kubernetes.io/hostname";
    static final String ZONE = "topology.kubernetes.io/zone";
    static final List<String> ZONES = List.of("z1", "z2", "z3");

    private static final String CORDON = "node.kubernetes.io/unschedulable";
    private static final Map<String, List<String>> LABELS = new TreeMap<>(Map.of(
            ZONE,
            ZONES,
            "pool",
            List.of("web", "batch"),
            "disk",
            List.of("ssd", "hdd"),
            "cores",
            List.of("2", "8", "16", "many")));

    private final Dice dice;
    private final List<ObjectNode> nodes = new ArrayList<>();

    Nodes(Dice dice) {
        this.dice = dice;
        for (int count = dice.pick(1, 2, 2, 3, 3, 3, 4, 4, 5, 6); nodes.size() < count; ) {
            nodes.add(node("node-" + (nodes.size() + 1)));
        }
    }

    List<ObjectNode> objects() {
        return nodes;
    }

    List<String> names() {
        return nodes.stream().map(Json::name).toList();
    }

    String anyName() {
        return dice.among(names());
    }

    /** Gives a pod spec tolerations, a node selector and node affinity, as far as the scenario has them. */
    void constrain(ObjectNode spec) {
        if (dice.has(Feature.TAINTS, 65) || dice.has(Feature.CORDONS, 25)) {
            spec.setAll(object("tolerations", dice.several(1, 3, this::toleration)));
        }
        if (dice.has(Feature.NODE_AFFINITY, 35)) {
            String key = dice.pick(ZONE, "pool", "disk");
            String onSomeNode =
                    dice.among(nodes).at("/metadata/labels").path(key).asString("none");
            spec.set("nodeSelector", object(key, onSomeNode));
        }
        if (dice.has(Feature.NODE_AFFINITY, 70)) {
            ObjectNode preferred =
                    object("weight", 50, "preference", object("matchExpressions", List.of(requirement())));
            spec.withObject("/affinity")
                    .set(
                            "nodeAffinity",
                            object(
                                    "requiredDuringSchedulingIgnoredDuringExecution",
                                    object("nodeSelectorTerms", dice.several(1, 3, this::term)),
                                    "preferredDuringSchedulingIgnoredDuringExecution",
                                    dice.maybe(15, List.of(preferred))));
        }
    }

    static ObjectNode expression(String key, String operator, List<String> values) {
        return object("key", key, "operator", operator, "values", values);
    }

    private ObjectNode node(String name) {
        ObjectNode labels = object(HOSTNAME, name);
        LABELS.forEach((key, values) -> {
            if (dice.chance(key.equals(ZONE) ? 90 : 75)) {
                labels.put(key, dice.among(values));
            }
        });
        ObjectNode room = object(
                "cpu", dice.pick("2", "2", "4", "1930m"),
                "memory", dice.pick("4Gi", "8Gi", "3900Mi"),
                "pods", dice.has(Feature.RESOURCES, 25) ? dice.pick("1", "2", "3") : "110");
        if (dice.has(Feature.RESOURCES)) {
            room.setAll(object(
                    "ephemeral-storage", dice.maybe(90, "10Gi", "20G"),
                    "hugepages-2Mi", dice.maybe(70, "0", "256Mi", "1Gi"),
                    "example.com/gpu", dice.maybe(65, "1", "2", "4")));
        }
        List<ObjectNode> taints = new ArrayList<>();
        if (dice.has(Feature.TAINTS, 45)) {
            dice.some(List.of("dedicated", "spot", "node.kubernetes.io/not-ready")).stream()
                    .limit(2)
                    .map(this::taint)
                    .forEach(taints::add);
        }
        Boolean cordoned = dice.has(Feature.CORDONS, 30) ? true : null;
        if (cordoned != null && dice.chance(70)) {
            taints.add(object("key", CORDON, "effect", "NoSchedule"));
        }
        ObjectNode node = Kind.NODE.object(
                null,
                name,
                "spec",
                object("unschedulable", cordoned, "taints", taints),
                "status",
                object("allocatable", room));
        node.withObject("/metadata").set("labels", labels);
        return node;
    }

    private ObjectNode taint(String key) {
        return object(
                "key",
                key,
                "value",
                key.equals("dedicated") ? dice.pick("web", "batch") : null,
                "effect",
                dice.pick("NoSchedule", "NoSchedule", "NoExecute", "PreferNoSchedule"));
    }

    private ObjectNode toleration() {
        String effect = dice.maybe(55, "NoSchedule", "NoSchedule", "NoExecute");
        ObjectNode toleration = switch (dice.between(0, 9)) {
            case 0 -> object("operator", "Exists");
            case 1, 2 -> object("key", CORDON, "operator", "Exists");
            case 3, 4, 5 ->
                object("key", "dedicated", "operator", dice.maybe(50, "Equal"), "value", dice.pick("web", "batch"));
            default -> object("key", dice.pick("dedicated", "spot"), "operator", dice.maybe(80, "Exists"));
        };
        return toleration.setAll(
                object("effect", effect, "tolerationSeconds", "NoExecute".equals(effect) ? dice.maybe(30, 60) : null));
    }

    private ObjectNode term() {
        if (dice.chance(4)) {
            return object();
        }
        boolean byName = dice.chance(25);
        Supplier<ObjectNode> field = () -> expression(
                "metadata.name", dice.pick("In", "In", "NotIn"), List.of(dice.chance(90) ? anyName() : "node-9"));
        return object(
                "matchExpressions",
                        byName ? dice.several(0, 1, this::requirement) : dice.several(1, 2, this::requirement),
                "matchFields", byName ? dice.several(1, dice.pick(1, 1, 2), field) : null);
    }

    private ObjectNode requirement() {
        String key = dice.among(List.copyOf(LABELS.keySet()));
        String operator = dice.pick("In", "In", "In", "NotIn", "NotIn", "Exists", "Exists", "DoesNotExist", "Gt", "Lt");
        return switch (operator) {
            case "In" ->
                dice.chance(15)
                        ? expression(HOSTNAME, operator, dice.some(names()))
                        : expression(key, operator, dice.some(LABELS.get(key)));
            case "NotIn" -> expression(key, operator, List.of(dice.among(LABELS.get(key))));
            case "Gt", "Lt" ->
                expression("cores", operator, List.of(dice.pick("1", "2", "8", "16", "32", "08", "1.5")));
            default -> expression(key, operator, List.of());
        };
    }
}
