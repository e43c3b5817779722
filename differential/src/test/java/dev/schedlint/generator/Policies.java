package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import dev.schedlint.controlplane.Kind;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** What admission consults: priority and runtime classes, LimitRanges and quotas. */
final class Policies {
    private final Dice dice;

    Policies(Dice dice) {
        this.dice = dice;
    }

    List<ObjectNode> classes() {
        List<ObjectNode> classes = new ArrayList<>();
        if (dice.has(Feature.PRIORITY)) {
            classes.add(Kind.PRIORITY_CLASS.object(null, "low", "value", -10));
            classes.add(
                    Kind.PRIORITY_CLASS.object(null, "normal", "value", 100, "globalDefault", dice.maybe(25, true)));
            classes.add(Kind.PRIORITY_CLASS.object(null, "high", "value", 1000));
            classes.add(Kind.PRIORITY_CLASS.object(null, "polite", "value", 2000, "preemptionPolicy", "Never"));
        }
        if (dice.has(Feature.RUNTIME_CLASS)) {
            ObjectNode overhead =
                    object("cpu", dice.pick("100m", "250m", "600m"), "memory", dice.maybe(50, "120Mi", "1Gi"));
            classes.add(Kind.RUNTIME_CLASS.object(
                    null,
                    "sandbox",
                    "handler",
                    "sandbox",
                    "overhead",
                    dice.maybe(80, object("podFixed", overhead)),
                    "scheduling",
                    object(
                            "nodeSelector", dice.maybe(40, object("pool", dice.pick("web", "batch"))),
                            "tolerations", dice.maybe(50, List.of(object("key", "dedicated", "operator", "Exists"))))));
        }
        return classes;
    }

    List<ObjectNode> limits() {
        List<ObjectNode> limits = new ArrayList<>();
        if (dice.has(Feature.LIMIT_RANGE)) {
            limits.add(limitRange());
        }
        for (int i = dice.has(Feature.QUOTA) ? dice.pick(1, 1, 2) : 0; i > 0; i--) {
            limits.add(quota("quota-" + i));
        }
        return limits;
    }

    void classifyResident(ObjectNode spec) {
        if (dice.has(Feature.PRIORITY, 70)) {
            spec.put("priorityClassName", dice.pick("low", "low", "normal", "high"));
        }
    }

    void classify(ObjectNode spec) {
        if (dice.has(Feature.PRIORITY, 85)) {
            spec.put(
                    "priorityClassName",
                    dice.chance(4)
                            ? "gone"
                            : dice.pick("low", "normal", "high", "high", "high", "polite", "system-cluster-critical"));
        }
        if (dice.has(Feature.RUNTIME_CLASS, 80)) {
            spec.put("runtimeClassName", dice.chance(5) ? "gone" : "sandbox");
        }
        if (dice.has(Feature.RUNTIME_CLASS, 4)) {
            spec.set("overhead", object("cpu", "250m"));
        }
    }

    private ObjectNode limitRange() {
        List<ObjectNode> items = new ArrayList<>();
        items.add(object(
                "type", "Container",
                "min", dice.maybe(15, object("cpu", "100m"), object("memory", "200Mi")),
                "max", dice.maybe(30, object("cpu", "2"), object("cpu", "2", "memory", "2Gi"), object("memory", "3Gi")),
                "default",
                        dice.maybe(
                                60,
                                object("cpu", "1", "memory", "2Gi"),
                                object("cpu", "1500m"),
                                object("memory", "1Gi")),
                "defaultRequest", dice.maybe(50, object("cpu", "500m", "memory", "512Mi"), object("cpu", "200m")),
                "maxLimitRequestRatio", dice.maybe(12, object("cpu", "4"), object("memory", "2"))));
        if (dice.chance(20)) {
            items.add(object(
                    "type",
                    "Pod",
                    "max",
                    object("cpu", dice.pick("2", "4")),
                    "min",
                    dice.maybe(30, object("cpu", "200m"))));
        }
        if (dice.has(Feature.VOLUMES, 20)) {
            items.add(object("type", "PersistentVolumeClaim", "max", object("storage", "50Gi")));
        }
        return Kind.LIMIT_RANGE.object("shop", "limits", "spec", object("limits", items));
    }

    private ObjectNode quota(String name) {
        String scope = dice.maybe(
                25, "NotBestEffort", "BestEffort", "Terminating", "NotTerminating", "CrossNamespacePodAffinity");
        ObjectNode hard = object(dice.pick("pods", "pods", "count/pods"), Integer.toString(dice.between(2, 9)));
        if (!"BestEffort".equals(scope) && dice.chance(70)) {
            hard = dice.chance(30) ? hard : object();
            switch (dice.between(0, 4)) {
                case 0 -> hard.put("limits.cpu", dice.pick("4", "6", "10"));
                case 1 ->
                    hard.put(dice.pick("memory", "requests.memory", "limits.memory"), dice.pick("4Gi", "6Gi", "12Gi"));
                default -> hard.put(dice.pick("cpu", "requests.cpu"), dice.pick("2", "3", "4500m", "8"));
            }
        }
        if (scope == null && dice.has(Feature.RESOURCES, 40)) {
            hard.put("requests.example.com/gpu", "2")
                    .put("requests.ephemeral-storage", "12Gi")
                    .put("hugepages-2Mi", "512Mi");
        }
        ObjectNode selector = null;
        if (scope == null && dice.has(Feature.PRIORITY, 50)) {
            String operator = dice.pick("In", "In", "NotIn", "Exists", "DoesNotExist");
            List<String> values = operator.endsWith("In") ? dice.some(List.of("low", "normal", "high")) : List.of();
            selector = object(
                    "matchExpressions",
                    List.of(object("scopeName", "PriorityClass", "operator", operator, "values", values)));
            hard.retain(
                    "pods",
                    "count/pods",
                    "cpu",
                    "requests.cpu",
                    "limits.cpu",
                    "memory",
                    "requests.memory",
                    "limits.memory");
        }
        return Kind.QUOTA.object(
                "shop",
                name,
                "spec",
                object("hard", hard, "scopes", scope == null ? null : List.of(scope), "scopeSelector", selector));
    }
}
