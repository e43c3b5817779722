package dev.schedlint.diagnosis;

import dev.schedlint.api.Disk;
import dev.schedlint.api.NodeRequirement;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Port;
import dev.schedlint.api.Quota;
import dev.schedlint.api.Request;
import dev.schedlint.api.Spread;
import dev.schedlint.api.Taint;
import dev.schedlint.api.Words;
import dev.schedlint.api.diagnosis.Scene;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import java.util.function.Supplier;

/** Says in a few words what an obstacle is, for notes and for the picture of the cluster. */
public final class Clauses {
    private Clauses() {}

    /** The constraint itself, as a name. */
    public static String name(Obstacle obstacle) {
        Object cause = obstacle.cause();
        if (cause instanceof NodeRequirement rule) {
            return (rule.term() < 0 ? "nodeSelector " : "node affinity ") + rule;
        } else if (cause instanceof Taint taint) {
            return "taint " + taint;
        } else if (cause instanceof Request request) {
            return request.resource().equals("pods")
                    ? "a free pod slot"
                    : request.resource() + " " + request.quantity();
        } else if (cause instanceof Port port) {
            return "host port " + port.hostPort();
        } else if (cause instanceof Disk disk) {
            return "disk " + disk.id();
        } else if (cause instanceof ClaimUse use) {
            return "claim " + use.name();
        } else if (cause instanceof Spread spread) {
            return "spread over " + spread.topologyKey();
        } else if (cause instanceof PodTerm term) {
            return (term.anti() ? "anti-affinity to " : "affinity to ") + term.selector();
        } else if (cause instanceof Quota quota) {
            return "ResourceQuota " + quota.name();
        }
        return switch (obstacle.reason()) {
            case CORDON -> "cordon";
            case NODE_NAME -> "nodeName";
            case REPELLED -> "other pods' anti-affinity";
            default -> "node affinity";
        };
    }

    /** Why it closes its nodes. The owners are those of the pods behind it. */
    static String why(Obstacle obstacle, Scene scene, Supplier<String> owners) {
        Object cause = obstacle.cause();
        String name = name(obstacle);
        return switch (obstacle.reason()) {
            case CORDON -> "cordoned";
            case TAINT -> "untolerated " + name;
            case NODE_NAME, NODE_AFFINITY, NARROWED, TERMS_CONFLICT -> "no match for " + name;
            case PORT, DISK, CLAIM_IN_USE -> name + " is held by " + owners.get();
            case RESOURCES -> room((Request) cause, obstacle.nodes(), scene);
            case VOLUME_LIMIT -> "no more volumes of " + ((ClaimUse) cause).driver() + " can be attached";
            case VOLUME_AFFINITY, VOLUME_ZONE ->
                "the volume of " + name + " is " + whereabouts(scene.reach((ClaimUse) cause));
            case NO_VOLUME, NO_STORAGE, CLAIM_UNBOUND -> "no volume for " + name;
            case CLAIM_MISSING, CLAIM_UNUSABLE, VOLUME_MISSING -> obstacle.message();
            case SPREAD_KEY -> "no label " + ((Spread) cause).topologyKey() + " to spread over";
            case SPREAD -> name + " would exceed maxSkew " + ((Spread) cause).maxSkew();
            case POD_AFFINITY ->
                "no pod with " + ((PodTerm) cause).selector() + " shares the "
                        + Words.domain(((PodTerm) cause).topologyKey());
            case ANTI_AFFINITY -> "its own anti-affinity to pods of " + owners.get();
            case REPELLED -> "the anti-affinity of " + owners.get();
            case QUOTA -> quota((Quota) cause, scene);
        };
    }

    private static String room(Request request, NodeSet nodes, Scene scene) {
        String resource = request.resource();
        if (resource.equals("pods")) {
            return "at the limit of " + Words.count(scene.largest(resource, nodes), "pod");
        }
        return "not enough " + resource + " (needs " + request.quantity() + ", " + (nodes.size() > 1 ? "at most " : "")
                + Words.amount(resource, scene.mostFree(resource, nodes)) + " free)";
    }

    private static String quota(Quota quota, Scene scene) {
        String resource = quota.resource();
        return "ResourceQuota " + quota.name() + " has " + Words.amount(resource, quota.hard() - scene.quotaUsed(quota))
                + " of its " + Words.amount(resource, quota.hard()) + " " + resource + " left";
    }

    private static String whereabouts(NodeSet reach) {
        return reach.isEmpty() ? "out of every node's reach" : Words.place(reach);
    }
}
