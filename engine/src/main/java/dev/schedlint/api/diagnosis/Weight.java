package dev.schedlint.api.diagnosis;

import dev.schedlint.api.scheduling.Obstacle;

/** How far one obstacle puts a barrier's nodes from what the author meant. */
public record Weight(Barrier barrier, Obstacle obstacle, int value) {}
