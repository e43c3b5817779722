package dev.schedlint.extract;

import dev.schedlint.api.ContainerResource;
import dev.schedlint.api.Quantity;
import dev.schedlint.yaml.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Reads lists of quantities. */
public final class Amounts {
    private static final int MOST_REMEMBERED = 4096;

    /** A large cluster repeats a few hundred quantities a million times. */
    private static final Map<String, Quantity> PARSED = new ConcurrentHashMap<>();

    private Amounts() {}

    /** Zero for anything that is not a quantity, which validation reports. */
    public static Quantity quantity(Field field) {
        if (PARSED.size() > MOST_REMEMBERED) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(
                field.text(), text -> Objects.requireNonNullElse(Quantity.parse(text), Quantity.ZERO));
    }

    /** A resource list in the units of {@link Request}. */
    public static Map<String, Long> units(Field list) {
        Map<String, Long> units = new HashMap<>();
        list.entries().forEach(entry -> units.put(entry.name(), quantity(entry).units(entry.name())));
        return Map.copyOf(units);
    }

    static List<ContainerResource> resources(String container, String bound, Field list, String origin) {
        List<ContainerResource> all = new ArrayList<>();
        for (Field entry : list.entries()) {
            all.add(new ContainerResource(
                    container, bound, entry.name(), quantity(entry).toMilli(), entry, origin));
        }
        return all;
    }
}
