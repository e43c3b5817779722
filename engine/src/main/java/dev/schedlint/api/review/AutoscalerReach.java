package dev.schedlint.api.review;

import dev.schedlint.api.Autoscaler;

/**
 * How many pods have a node when an autoscaler asks for its maximum, counting nodes that the cluster can add.
 *
 * @param limit what stops the next, as a clause; empty where they all have one
 */
public record AutoscalerReach(Autoscaler autoscaler, int placed, String limit) {}
