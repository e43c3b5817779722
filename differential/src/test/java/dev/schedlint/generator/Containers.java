package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A pod's containers, with their resources and host ports. */
final class Containers {
    private final Dice dice;

    Containers(Dice dice) {
        this.dice = dice;
    }

    /** A pod spec with nothing but containers and what they need of a node. */
    ObjectNode spec() {
        boolean hostNetwork = dice.has(Feature.PORTS, 20);
        boolean elaborate = dice.has(Feature.RESOURCES) || dice.has(Feature.LIMIT_RANGE) || dice.has(Feature.QUOTA);
        List<ObjectNode> containers = new ArrayList<>(List.of(container("main")));
        if (elaborate && dice.chance(25)) {
            containers.add(container("helper"));
        }
        List<ObjectNode> inits = new ArrayList<>();
        if ((elaborate || dice.has(Feature.PORTS)) && dice.chance(35)) {
            for (int i = dice.between(1, 3); i > 0; i--) {
                inits.add(container("init-" + i).setAll(object("restartPolicy", dice.maybe(50, "Always"))));
            }
        }
        if (dice.has(Feature.PORTS, 80)) {
            ObjectNode listener = inits.isEmpty() || dice.chance(40) ? containers.get(0) : dice.among(inits);
            listener.setAll(object("ports", List.of(port(hostNetwork))));
        }
        return object(
                "hostNetwork",
                hostNetwork ? true : null,
                "initContainers",
                inits,
                "containers",
                containers,
                "resources",
                dice.has(Feature.RESOURCES, 18) ? podLevel() : null);
    }

    /** Requests for cpu and memory, limits, or both. */
    ObjectNode resources() {
        ObjectNode requests = object();
        ObjectNode limits = object();
        boolean policed = dice.has(Feature.QUOTA) || dice.has(Feature.LIMIT_RANGE);
        boolean tight = dice.has(Feature.RESOURCES, 50) || dice.has(Feature.PRIORITY, 70) || dice.chance(25);
        if (dice.chance(85)) {
            String cpu = tight
                    ? dice.pick("500m", "700m", "900m", "1", "1.1", "1500m")
                    : dice.pick("0", "100m", "0.25", "300m");
            ask(requests, limits, "cpu", cpu, "2", policed);
        }
        if (dice.chance(policed ? 80 : 45)) {
            String memory =
                    tight ? dice.pick("1Gi", "1.5Gi", "1300Mi", "2G", "2Gi") : dice.pick("128Mi", "256Mi", "5e8");
            ask(requests, limits, "memory", memory, "2Gi", policed);
        }
        if (dice.has(Feature.RESOURCES, 15)) {
            ask(requests, limits, "ephemeral-storage", dice.pick("1Gi", "5Gi", "10G"), "10Gi", false);
        }
        if (dice.has(Feature.RESOURCES, 15)) {
            limits.put("example.com/gpu", dice.pick(1, 1, 2));
        }
        if ((requests.has("cpu") || limits.has("cpu")) && dice.has(Feature.RESOURCES, 12)) {
            limits.put("hugepages-2Mi", dice.pick("128Mi", "512Mi"));
        }
        return object("requests", requests.isEmpty() ? null : requests, "limits", limits.isEmpty() ? null : limits);
    }

    private ObjectNode container(String name) {
        ObjectNode resources = resources();
        return object("name", name, "image", "app:1", "resources", resources.isEmpty() ? null : resources);
    }

    private void ask(
            ObjectNode requests, ObjectNode limits, String resource, String amount, String ceiling, boolean policed) {
        if (dice.chance(15)) {
            limits.put(resource, amount);
            return;
        }
        requests.put(resource, amount);
        if (dice.chance(policed ? 55 : 15)) {
            limits.put(resource, dice.pick(amount, ceiling));
        }
    }

    private ObjectNode podLevel() {
        ObjectNode amounts = object("cpu", dice.pick("1500m", "2", "3"), "memory", dice.maybe(50, "3Gi", "4Gi"));
        return switch (dice.between(0, 2)) {
            case 0 -> object("requests", amounts);
            case 1 -> object("limits", amounts);
            default -> object("requests", amounts, "limits", object("cpu", "4", "memory", dice.maybe(50, "6Gi")));
        };
    }

    private ObjectNode port(boolean hostNetwork) {
        int port = dice.pick(80, 80, 443);
        return object(
                "containerPort",
                hostNetwork ? port : 8080,
                "hostPort",
                hostNetwork && dice.chance(60) ? null : port,
                "protocol",
                dice.maybe(25, "TCP", "UDP"),
                "hostIP",
                dice.maybe(25, "0.0.0.0", "192.0.2.1", "192.0.2.2"));
    }
}
