package dev.schedlint.extract;

import dev.schedlint.api.Container;
import dev.schedlint.api.ContainerResource;
import dev.schedlint.api.Mount;
import dev.schedlint.api.NodeRequirement;
import dev.schedlint.api.Part;
import dev.schedlint.api.Pod;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Port;
import dev.schedlint.api.Quantity;
import dev.schedlint.api.Requirement;
import dev.schedlint.api.Selector;
import dev.schedlint.api.Spread;
import dev.schedlint.api.Toleration;
import dev.schedlint.api.validation.Syntax;
import dev.schedlint.yaml.Field;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells one pod template from another without holding its content: a set of hashed traits. The cluster adds
 * defaults and injections to what was applied, so a template is unchanged when the cluster's copy has all its traits.
 */
public final class TemplatePrint {
    /** The annotation in which a saved snapshot keeps a controller's print, in place of its whole template. */
    public static final String ANNOTATION = "schedlint.dev/template";

    public static final TemplatePrint NONE = new TemplatePrint(new int[0]);

    /** What a container is told, which may be secret, is kept only as this many bits: too few to confirm a guess. */
    private static final int SECRET_MASK = 0xffff;

    private static final Set<String> SECRET = Set.of("env", "args", "command", "annotations", "httpHeaders");
    private static final Set<String> UNSAID = Set.of("", "0", "false");
    private static final Set<String> COUNTED = Set.of(
            "containers", "initContainers", "volumes", "tolerations", "topologySpreadConstraints", "nodeSelector");

    private final int[] traits;

    private TemplatePrint(int[] traits) {
        this.traits = traits;
    }

    /** Of everything in a controller's template. */
    public static TemplatePrint ofTemplate(Field template) {
        IntStream.Builder traits = IntStream.builder();
        leaves(template.at("metadata.labels"), "labels", traits);
        for (Field annotation : template.at("metadata.annotations").entries()) {
            traits.add((annotation.name() + "=" + annotation.text()).hashCode() & SECRET_MASK);
        }
        Field spec = template.get("spec");
        leaves(spec, "spec", traits);
        // What is taken out of a template leaves no trait behind, so sizes are traits too.
        COUNTED.forEach(name -> traits.add((name + "#"
                        + (spec.get(name).items().size()
                                + spec.get(name).entries().size()))
                .hashCode()));
        traits.add(digest(spec.get("affinity")));
        traits.add(digest(spec.get("topologySpreadConstraints")));
        for (Field container : spec.get("containers").items()) {
            Field resources = container.get("resources");
            traits.add(List.of(
                            container.index(),
                            resources.get("requests").entries().size(),
                            resources.get("limits").entries().size(),
                            container.get("ports").items().size())
                    .hashCode());
            traits.add(List.of(
                                    container.index(),
                                    digest(container.get("env")),
                                    digest(container.get("args")),
                                    digest(container.get("command")))
                            .hashCode()
                    & SECRET_MASK);
        }
        return of(traits);
    }

    /** Of those of a pod's images and scheduling fields that reach a running pod as they were written. */
    public static TemplatePrint ofPod(Pod pod, String ownerKind) {
        boolean daemon = ownerKind.equals("DaemonSet");
        IntStream.Builder traits = IntStream.builder();
        int requiredTerms = 0;
        for (Part part : pod.parts()) {
            // A DaemonSet's controller replaces required node affinity with the name of each pod's node.
            boolean replaced = daemon && part instanceof NodeRequirement rule && rule.required() && rule.term() >= 0;
            String trait = replaced ? "" : trait(part);
            if (!trait.isEmpty()) {
                traits.add(trait.hashCode());
            } else if (part instanceof Container container) {
                image(container, traits);
            }
            requiredTerms += part instanceof PodTerm term && term.required() ? 1 : 0;
        }
        traits.add(("required terms " + requiredTerms).hashCode());
        return of(traits);
    }

    /** A webhook may spell an image out in full, move it to a mirror or pin it to a digest, all of which only add traits. */
    private static void image(Container container, IntStream.Builder traits) {
        String image = container.image();
        if (Syntax.isPlaceholder(image)) {
            return;
        }
        int at = image.indexOf('@');
        if (at >= 0) {
            traits.add((container.name() + image.substring(at)).hashCode());
            image = image.substring(0, at);
        }
        image = image.endsWith(":latest") ? image.substring(0, image.lastIndexOf(':')) : image;
        int slash;
        do {
            slash = image.indexOf('/');
            String first = slash < 0 ? "" : image.substring(0, slash);
            if (!first.contains(".") && !first.contains(":") && !first.equals("library")) {
                traits.add((container.name() + " runs " + image).hashCode());
            }
            image = image.substring(slash + 1);
        } while (slash >= 0);
    }

    private static String trait(Part part) {
        if (part instanceof ContainerResource resource) {
            return resource.container()
                    + resource.bound()
                    + resource.name()
                    + resource.amount().units(resource.name());
        } else if (part instanceof NodeRequirement rule) {
            return "node " + rule.required() + rule;
        } else if (part instanceof Toleration toleration) {
            return "tolerates " + toleration.key() + "=" + toleration.value() + ":" + toleration.effect();
        } else if (part instanceof Port port) {
            return port.hostPort() > 0 ? "port " + port.hostPort() : "";
        } else if (part instanceof PodTerm term) {
            return "pods " + term.anti() + term.required() + term.topologyKey() + term.matchLabelKeys()
                    + term.namespaces()
                    + written(
                            term.selector(),
                            Stream.concat(term.matchLabelKeys().stream(), term.mismatchLabelKeys().stream())
                                    .toList());
        } else if (part instanceof Spread spread) {
            return "spread " + spread.topologyKey() + spread.maxSkew() + spread.whenUnsatisfiable()
                    + spread.minDomains() + spread.nodeTaintsPolicy()
                    + written(spread.selector(), spread.matchLabelKeys());
        }
        return part instanceof Mount mount && mount.template() == null ? "claim " + mount.name() : "";
    }

    /** A selector without what the API server merges into it. */
    private static List<String> written(Selector selector, List<String> merged) {
        return selector.requirements().stream()
                .filter(test -> !merged.contains(test.key()))
                .map(Requirement::toString)
                .sorted()
                .toList();
    }

    private static void leaves(Field field, String path, IntStream.Builder traits) {
        for (Field entry : field.entries()) {
            if (!SECRET.contains(entry.name())) {
                leaves(entry, path + "." + entry.name(), traits);
            }
        }
        field.items().forEach(item -> leaves(item, path + "[" + item.index() + "]", traits));
        if (isSaid(field)) {
            traits.add((path + "=" + canonical(field)).hashCode());
        }
    }

    /** The same for two values that differ only in key order, in empty values and in the API's defaults within env. */
    private static int digest(Field field) {
        int digest = isSaid(field) ? canonical(field).hashCode() : 0;
        for (Field entry : field.entries()) {
            int inner = entry.name().equals("apiVersion") || entry.name().equals("divisor") ? 0 : digest(entry);
            digest += inner * (entry.name().hashCode() | 1);
        }
        for (Field item : field.items()) {
            digest = digest * 31 + digest(item);
        }
        return digest;
    }

    /** The API server drops empty values, and writes every zero quantity as 0. */
    private static boolean isSaid(Field scalar) {
        return !UNSAID.contains(scalar.text()) && !canonical(scalar).equals("0m");
    }

    /** The API server respells quantities, and which fields hold one is not known here. */
    private static String canonical(Field scalar) {
        String text = scalar.text();
        Quantity quantity = Character.isLetter(text.charAt(0)) ? null : Quantity.parse(text);
        return quantity == null ? text : quantity.units("cpu") + "m";
    }

    private static TemplatePrint of(IntStream.Builder traits) {
        return new TemplatePrint(traits.build().sorted().distinct().toArray());
    }

    /** From the text that {@link #toString} gives; {@link #NONE} for any other. */
    public static TemplatePrint parse(String text) {
        if (text.length() % 8 != 0 || !text.chars().allMatch(HexFormat::isHexDigit)) {
            return NONE;
        }
        return new TemplatePrint(IntStream.range(0, text.length() / 8)
                .map(i -> HexFormat.fromHexDigits(text, 8 * i, 8 * i + 8))
                .sorted()
                .toArray());
    }

    public static TemplatePrint ofTraits(int[] sorted) {
        return new TemplatePrint(sorted.clone());
    }

    public int[] traits() {
        return traits.clone();
    }

    /** Whether the cluster's copy has all these traits, or is not known well enough to tell. */
    public boolean isKeptBy(TemplatePrint live) {
        return live.traits.length == 0
                || Arrays.stream(traits).allMatch(trait -> Arrays.binarySearch(live.traits, trait) >= 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TemplatePrint that && Arrays.equals(traits, that.traits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(traits);
    }

    @Override
    public String toString() {
        return Arrays.stream(traits).mapToObj(HexFormat.of()::toHexDigits).collect(Collectors.joining());
    }
}
