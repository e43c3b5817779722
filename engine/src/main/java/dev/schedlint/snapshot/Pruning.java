package dev.schedlint.snapshot;

import dev.schedlint.cluster.Catalog;
import dev.schedlint.extract.TemplatePrint;
import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reduces an object to what scheduling needs. Pruning a pruned object changes nothing. */
final class Pruning {
    private Pruning() {}

    /** Null for an object that has no bearing on scheduling. */
    static @Nullable Field prune(Field object) {
        Kind kind = Kind.of(object);
        if (kind == null || isIdle(kind, object)) {
            return null;
        }
        Field pruned =
                Trees.root(shape(kind, object).cut(Trees.valueOf(kind.isController() ? printed(object) : object)));
        if (kind == Kind.POD) {
            pruned = retain(pruned.at("status.conditions"), Pruning::isUnscheduled);
            return retain(pruned.at("spec.volumes"), Pruning::hasSource);
        }
        return kind.isController() ? retain(pruned.at("spec.template.spec.volumes"), Pruning::hasSource) : pruned;
    }

    /** The fields that pruning will look at, judging by those of an object that have been read so far. */
    static Shape needed(String kindName, Field partial) {
        Kind kind = Kind.named(kindName);
        // A controller's print is taken from its whole template.
        return kind == null || kind.isController() ? Shape.WHOLE : shape(kind, partial);
    }

    private static Shape shape(Kind kind, Field object) {
        if (kind != Kind.POD) {
            return kind.shape();
        }
        Field spec = object.get("spec");
        return !spec.exists() ? Kind.ANY_POD : spec.get("nodeName").text().isEmpty() ? kind.shape() : Kind.PLACED_POD;
    }

    private static boolean isIdle(Kind kind, Field object) {
        return switch (kind) {
            case POD -> {
                String phase = object.at("status.phase").text();
                yield phase.equals("Succeeded") || phase.equals("Failed");
            }
            case REPLICA_SET ->
                object.at("spec.replicas").intOr(1) == 0
                        && object.at("metadata.ownerReferences").exists();
            case CONFIG_MAP -> !Catalog.id(object, "default").equals(Kind.AUTOSCALER_STATUS);
            default -> false;
        };
    }

    private static Field printed(Field controller) {
        Field annotation = controller.at("metadata.annotations").get(TemplatePrint.ANNOTATION);
        Field template = controller.at("spec.template");
        return annotation.exists() || !template.exists()
                ? controller
                : Trees.with(
                        annotation,
                        Trees.string(TemplatePrint.ofTemplate(template).toString()));
    }

    private static boolean isUnscheduled(Field condition) {
        return condition.get("type").text().equals("PodScheduled")
                && condition.get("status").text().equals("False");
    }

    /** Of a volume that the scheduler ignores, only the name is left by now. */
    private static boolean hasSource(Field volume) {
        return volume.entries().size() > 1;
    }

    private static Field retain(Field list, Predicate<Field> wanted) {
        List<Field> items = list.items();
        List<YamlNode> kept = new ArrayList<>();
        for (Field item : items) {
            if (wanted.test(item)) {
                kept.add(Trees.valueOf(item));
            }
        }
        return kept.size() == items.size() ? list.root() : Trees.with(list, Trees.list(kept));
    }
}
