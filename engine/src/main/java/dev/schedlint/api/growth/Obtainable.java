package dev.schedlint.api.growth;

/** A pool can give a new node this label. */
public record Obtainable(LabelOption option) {}
