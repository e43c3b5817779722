package dev.schedlint.api.diagnosis;

import dev.schedlint.api.scheduling.Reason;

/**
 * An obstacle whose removal would let a pod onto some node.
 *
 * @param root whether it is a {@link Cause}, rather than what closes nodes further away
 */
public record Lever(Object culprit, Reason reason, boolean root) {}
