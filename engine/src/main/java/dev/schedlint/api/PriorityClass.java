package dev.schedlint.api;

/** A PriorityClass. */
public record PriorityClass(String name, int value, boolean globalDefault, String preemptionPolicy) {}
