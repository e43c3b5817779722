package dev.schedlint.api.review;

import dev.schedlint.api.Autoscaler;

/**
 * How many pods have a node when an autoscaler asks for its maximum.
 *
 * @param limit what stops the next, as a clause
 */
public record AutoscalerReach(Autoscaler autoscaler, int placed, String limit) {}
