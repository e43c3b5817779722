package dev.schedlint.api.scheduling;

/** What the candidate node has of a resource, in the units of {@link Request}. */
public record Room(String resource, long free, long allocatable) {}
