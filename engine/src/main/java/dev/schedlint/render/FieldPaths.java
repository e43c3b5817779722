package dev.schedlint.render;

import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries the path of a field over to another document. */
final class FieldPaths {
    private FieldPaths() {}

    /** The fields from just below the root down to this one. */
    static List<Field> lineage(Field field) {
        return below(field.root(), field);
    }

    /** The fields from just below an ancestor down to this one. */
    static List<Field> below(Field ancestor, Field field) {
        List<Field> steps = new ArrayList<>();
        for (Field at = field; !at.equals(ancestor) && !at.isRoot(); at = at.parent()) {
            steps.add(0, at);
        }
        return steps;
    }

    static Field follow(Field start, List<Field> steps) {
        Field at = start;
        for (Field step : steps) {
            at = step.index() >= 0 ? at.item(step.index()) : at.get(step.name());
        }
        return at;
    }

    /** How many of their last steps two fields share. Any two list positions count as the same. */
    static int sharedTail(Field one, Field other) {
        return one.isRoot() || other.isRoot() || !one.name().equals(other.name())
                ? 0
                : 1 + sharedTail(one.parent(), other.parent());
    }

    /** A field and all inside it, in the order written. */
    static List<Field> within(Field field) {
        List<Field> all = new ArrayList<>();
        collect(field, all);
        return all;
    }

    private static void collect(Field field, List<Field> all) {
        all.add(field);
        field.entries().forEach(entry -> collect(entry, all));
        field.items().forEach(item -> collect(item, all));
    }

    /** The same field of the same object in another rendering. */
    static Optional<Field> counterpart(Field field, Manifest other) {
        return other.objects().stream()
                .filter(object -> Stream.of("kind", "metadata.namespace", "metadata.name")
                        .allMatch(key -> object.at(key)
                                .text()
                                .equals(field.root().at(key).text())))
                .findFirst()
                .map(object -> follow(object, lineage(field)));
    }
}
