package dev.schedlint.api.growth;

import dev.schedlint.api.Requirement;

/** One of a pool's requirements on the labels of its nodes. */
public record PoolLabel(String pool, Requirement test) {
    public String key() {
        return test.key();
    }
}
