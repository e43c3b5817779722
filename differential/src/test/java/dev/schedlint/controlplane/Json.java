package dev.schedlint.controlplane;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds and reads Kubernetes objects as JSON trees. */
public final class Json {
    public static final JsonMapper MAPPER = new JsonMapper();

    private Json() {}

    /** An object of alternating keys and values. A key whose value is null or an empty list is left out. */
    public static ObjectNode object(@Nullable Object... entries) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < entries.length; i += 2) {
            Object value = entries[i + 1];
            if (value != null && !(value instanceof List<?> list && list.isEmpty())) {
                object.set((String) entries[i], value instanceof JsonNode node ? node : MAPPER.valueToTree(value));
            }
        }
        return object;
    }

    /** Reads JSON that is written with single quotes, after filling in its format specifiers. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among this module's dependencies.
    public static ObjectNode parse(String format, Object... arguments) {
        return (ObjectNode) MAPPER.readTree(format.formatted(arguments).replace('\'', '"'));
    }

    /** The text at a JSON pointer; empty if there is none. */
    public static String text(JsonNode object, String pointer) {
        return object.at(pointer).asString("");
    }

    public static String name(JsonNode object) {
        return text(object, "/metadata/name");
    }

    public static String namespace(JsonNode object) {
        return object.at("/metadata/namespace").asString("default");
    }
}
