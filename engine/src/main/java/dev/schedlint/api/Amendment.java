package dev.schedlint.api;

import dev.schedlint.yaml.Field;
import java.util.List;
import java.util.stream.Stream;

/** What an admission webhook adds to a pod. A rule of the {@code mutation} stage inserts it. */
public record Amendment(List<Part> parts) {
    /** A container that runs beside the pod's own. Follow it with {@link #request} and {@link #limit}. */
    public static Amendment container(String name) {
        return new Amendment(List.of(new Container(name, "", "app", Field.NONE)));
    }

    /** Tolerates a taint; an empty value stands for any. */
    public static Amendment toleration(String key, String value, String effect) {
        return new Amendment(
                List.of(new Toleration(key, value.isEmpty() ? "Exists" : "Equal", value, effect, Field.NONE)));
    }

    public static Amendment nodeSelector(String key, String value) {
        return new Amendment(List.of(NodeRequirement.selector(Requirement.in(key, value))));
    }

    public static Amendment label(String key, String value) {
        return new Amendment(List.of(new PodLabel(key, value, Field.NONE)));
    }

    public Amendment request(String resource, String amount) {
        return with("requests", resource, amount);
    }

    public Amendment limit(String resource, String amount) {
        return with("limits", resource, amount);
    }

    private Amendment with(String bound, String resource, String amount) {
        if (!(parts.get(0) instanceof Container container)) {
            throw new IllegalStateException("Only Amendment.container(...) takes requests and limits.");
        }
        Part added = new ContainerResource(
                container.name(),
                bound,
                resource,
                Quantity.of(amount),
                Field.NONE,
                "injected container " + container.name());
        return new Amendment(Stream.concat(parts.stream(), Stream.of(added)).toList());
    }
}
