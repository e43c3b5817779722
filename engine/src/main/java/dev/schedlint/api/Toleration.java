package dev.schedlint.api;

import dev.schedlint.yaml.Field;

/** A toleration. An empty key or effect stands for any. */
public record Toleration(String key, String operator, String value, String effect, Field field) implements Part {
    /** One that no manifest states. */
    public static Toleration exists(String key, String effect) {
        return new Toleration(key, "Exists", "", effect, Field.NONE);
    }
}
