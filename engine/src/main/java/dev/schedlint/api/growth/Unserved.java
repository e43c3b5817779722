package dev.schedlint.api.growth;

/**
 * A pool cannot make room for a pod.
 *
 * @param why a clause; empty where it goes without saying
 */
public record Unserved(Pool pool, String why) {}
