package dev.schedlint.generator;

import static dev.schedlint.controlplane.Json.object;

import dev.schedlint.controlplane.Json;
import dev.schedlint.controlplane.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** A scenario's storage classes, volumes and claims, and the ways in which pods use them. */
final class Storage {
    private static final String DRIVER = "disk.example.com";

    private final Dice dice;
    private final Nodes nodes;
    private final List<ObjectNode> objects = new ArrayList<>();
    private final List<ObjectNode> boundClaims = new ArrayList<>();
    private int names;

    Storage(Dice dice, Nodes nodes) {
        this.dice = dice;
        this.nodes = nodes;
        if (!dice.has(Feature.VOLUMES)) {
            return;
        }
        addClasses();
        objects.addAll(dice.several(0, 5, this::freeVolume));
        if (dice.chance(45)) {
            nodes.names().stream()
                    .filter(node -> dice.chance(85))
                    .map(this::attachLimit)
                    .forEach(objects::add);
        }
    }

    /** What the cluster holds, with all that pods have asked for so far. */
    List<ObjectNode> objects() {
        return objects;
    }

    /** Gives a running pod volumes. */
    void attach(ObjectNode spec, String namespace) {
        if (dice.has(Feature.VOLUMES, 45)) {
            addVolume(spec, dice.chance(20) ? inlineDisk() : mount(boundClaim(namespace, claimName())));
        }
    }

    /** Gives a workload's pods volumes. A claim that it needs may be added to the manifest. */
    void request(ObjectNode spec, String namespace, boolean allowEphemeral, List<ObjectNode> manifest) {
        for (int i = dice.pick(1, 1, 2); i > 0; i--) {
            int choice = dice.between(0, 19);
            List<ObjectNode> shared = boundClaims.stream()
                    .filter(claim -> Json.namespace(claim).equals(namespace))
                    .toList();
            if (choice < 3 && allowEphemeral) {
                addVolume(spec, object("ephemeral", object("volumeClaimTemplate", object("spec", claimSpec()))));
            } else if (choice < 7 && !shared.isEmpty()) {
                addVolume(spec, mount(Json.name(dice.among(shared))));
            } else if (choice < 11) {
                addVolume(spec, mount(boundClaim(namespace, claimName())));
            } else if (choice < 17) {
                ObjectNode claim = Kind.CLAIM.object(namespace, claimName(), "spec", claimSpec());
                (dice.chance(50) ? manifest : objects).add(claim);
                addVolume(spec, mount(Json.name(claim)));
            } else {
                addVolume(spec, choice < 19 ? inlineDisk() : mount("missing"));
            }
        }
    }

    /** A StatefulSet's claim templates. Some of its claims may be left from an earlier life. */
    List<ObjectNode> claimTemplates(String namespace, String set) {
        if (dice.chance(30)) {
            dice.some(List.of(0, 1, 2)).forEach(ordinal -> boundClaim(namespace, "data-" + set + "-" + ordinal));
        }
        return (dice.chance(80) ? Stream.of("data") : Stream.of("data", "log"))
                .map(name -> object("metadata", object("name", name), "spec", claimSpec()))
                .toList();
    }

    private void addClasses() {
        ObjectNode zones =
                object("matchLabelExpressions", List.of(object("key", Nodes.ZONE, "values", dice.some(Nodes.ZONES))));
        String waits = "WaitForFirstConsumer";
        List<ObjectNode> classes = List.of(
                Kind.STORAGE_CLASS.object(
                        null,
                        "zonal",
                        "provisioner",
                        DRIVER,
                        "volumeBindingMode",
                        waits,
                        "allowedTopologies",
                        dice.maybe(40, List.of(zones))),
                Kind.STORAGE_CLASS.object(null, "instant", "provisioner", DRIVER),
                Kind.STORAGE_CLASS.object(
                        null, "local", "provisioner", "kubernetes.io/no-provisioner", "volumeBindingMode", waits));
        if (dice.chance(70)) {
            dice.among(classes)
                    .withObject("/metadata/annotations")
                    .put("storageclass.kubernetes.io/is-default-class", "true");
        }
        objects.addAll(classes);
    }

    private ObjectNode attachLimit(String node) {
        ObjectNode driver = object("name", DRIVER, "nodeID", node, "allocatable", object("count", dice.between(1, 3)));
        return Kind.CSI_NODE.object(null, node, "spec", object("drivers", List.of(driver)));
    }

    private ObjectNode claimSpec() {
        String storageClass = dice.maybe(
                85, "zonal", "zonal", "zonal", "zonal", "instant", "instant", "local", "local", "local", "", "gone");
        return object(
                "accessModes",
                        List.of(dice.chance(85) ? "ReadWriteOnce" : dice.pick("ReadWriteMany", "ReadWriteOncePod")),
                "storageClassName", storageClass,
                "volumeMode", dice.maybe(5, "Block"),
                "selector",
                        "local".equals(storageClass)
                                ? dice.maybe(20, object("matchLabels", object("speed", "fast")))
                                : null,
                "resources", object("requests", object("storage", dice.pick("1Gi", "5Gi", "10Gi"))));
    }

    private ObjectNode freeVolume() {
        ObjectNode volume = Kind.VOLUME.object(
                null,
                "free-" + ++names,
                "spec",
                object(
                        "storageClassName", dice.maybe(88, "local"),
                        "capacity", object("storage", dice.pick("5Gi", "10Gi", "10G", "20Gi")),
                        "accessModes",
                                dice.chance(80) ? List.of("ReadWriteOnce") : List.of("ReadWriteOnce", "ReadWriteMany"),
                        "volumeMode", dice.maybe(5, "Block"),
                        "local", object("path", "/mnt/disk"),
                        "nodeAffinity", pinned(Nodes.HOSTNAME, List.of(nodes.anyName()))));
        if (dice.chance(50)) {
            volume.withObject("/metadata/labels").put("speed", "fast");
        }
        return volume;
    }

    private String boundClaim(String namespace, String name) {
        String volumeName = "bound-" + ++names;
        List<String> modes = List.of(dice.pick("ReadWriteOnce", "ReadWriteOnce", "ReadWriteMany", "ReadWriteOncePod"));
        ObjectNode volume = Kind.VOLUME.object(
                null,
                volumeName,
                "spec",
                object(
                        "storageClassName", "zonal",
                        "capacity", object("storage", "10Gi"),
                        "accessModes", modes,
                        "csi", object("driver", DRIVER, "volumeHandle", volumeName),
                        "claimRef", object("namespace", namespace, "name", name),
                        "nodeAffinity",
                                dice.maybe(
                                        50,
                                        pinned(Nodes.ZONE, dice.some(Nodes.ZONES)),
                                        pinned(Nodes.HOSTNAME, List.of(nodes.anyName())))));
        if (dice.chance(25)) {
            volume.withObject("/metadata/labels")
                    .put(
                            dice.pick(Nodes.ZONE, "failure-domain.beta.kubernetes.io/zone"),
                            String.join("__", dice.some(Nodes.ZONES)));
        }
        ObjectNode claim = Kind.CLAIM.object(
                namespace,
                name,
                "spec",
                object(
                        "storageClassName",
                        "zonal",
                        "volumeName",
                        volumeName,
                        "accessModes",
                        modes,
                        "resources",
                        object("requests", object("storage", "10Gi"))));
        objects.addAll(List.of(volume, claim));
        boundClaims.add(claim);
        return name;
    }

    private String claimName() {
        return "claim-" + ++names;
    }

    private ObjectNode inlineDisk() {
        return object(
                "iscsi",
                object(
                        "targetPortal",
                        "192.0.2.9:3260",
                        "iqn",
                        "iqn.2020-01.com.example:disk",
                        "lun",
                        0,
                        "readOnly",
                        dice.maybe(40, true)));
    }

    private static ObjectNode mount(String claim) {
        return object("persistentVolumeClaim", object("claimName", claim));
    }

    private static void addVolume(ObjectNode spec, ObjectNode source) {
        spec.withArray("/volumes")
                .add(object("name", "volume-" + spec.path("volumes").size()).setAll(source));
    }

    private static ObjectNode pinned(String key, List<String> values) {
        ObjectNode term = object("matchExpressions", List.of(Nodes.expression(key, "In", values)));
        return object("required", object("nodeSelectorTerms", List.of(term)));
    }
}
