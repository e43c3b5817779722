package dev.schedlint.generator;

import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/**
 * A question to put to Kubernetes.
 *
 * @param running workloads to run before the snapshot is taken, so that their pods are what real controllers make
 * @param hidesControllers whether schedlint is to see the running pods without their Deployments and the like
 */
public record Scenario(
        String id,
        Set<Feature> features,
        List<ObjectNode> cluster,
        List<ObjectNode> running,
        List<ObjectNode> manifest,
        boolean hidesControllers) {}
