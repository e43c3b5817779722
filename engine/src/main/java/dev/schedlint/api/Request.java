package dev.schedlint.api;

import dev.schedlint.yaml.Field;
import java.util.List;

/**
 * What the scheduler reserves of one resource for the whole pod.
 *
 * @param amount millicores for cpu, and whole units for the rest
 * @param parts the requests that add up to it, largest first
 */
public record Request(String resource, long amount, List<ContainerResource> parts) {
    public Quantity quantity() {
        return Quantity.ofUnits(resource, amount);
    }

    /** The field of the largest part. */
    public Field field() {
        return parts.isEmpty() ? Field.NONE : parts.get(0).field();
    }

    /** The {@link ContainerResource#origin} of the largest part. */
    public String origin() {
        return parts.isEmpty() ? "" : parts.get(0).origin();
    }
}
