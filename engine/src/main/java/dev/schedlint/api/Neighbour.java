package dev.schedlint.api;

import dev.schedlint.yaml.Field;
import java.util.Map;

/** An object of the apply set, of any kind. */
public record Neighbour(String kind, String namespace, String name, Field field) {
    public Map<String, String> labels() {
        return field.at("metadata.labels").textMap();
    }

    /** A field of its document, by dotted path. */
    public Field field(String path) {
        return field.at(path);
    }
}
