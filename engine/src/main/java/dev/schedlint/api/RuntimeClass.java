package dev.schedlint.api;

import java.util.List;

/** A RuntimeClass, with what it adds to a pod. */
public record RuntimeClass(
        String name, List<ContainerResource> overhead, List<Requirement> nodeSelector, List<Toleration> tolerations) {}
