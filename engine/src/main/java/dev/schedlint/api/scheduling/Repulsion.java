package dev.schedlint.api.scheduling;

/** The required anti-affinity of other pods that selects this pod, over one topology key. */
public record Repulsion(String topologyKey) {}
