package dev.schedlint.cluster;

import dev.schedlint.api.ObjectId;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Requirement;
import dev.schedlint.api.Selector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Pods by namespace, label, node, owner and claim, and by the labels that their anti-affinity looks for. */
public final class PodIndex {
    private final Map<String, List<Resident>> byNamespace = new HashMap<>();
    private final Map<String, Map<String, List<Resident>>> byLabel = new HashMap<>();
    private final Map<Integer, List<Resident>> byNode = new HashMap<>();
    private final Map<ObjectId, List<Resident>> byOwner = new HashMap<>();
    private final Map<String, List<Resident>> byClaim = new HashMap<>();
    /** Under the first label that a term requires, or under two empty strings where it requires none. */
    private final Map<String, Map<String, List<Repeller>>> repellers = new HashMap<>();

    private final Set<String> repelledKeys = new HashSet<>();
    private int lowestPriority = Integer.MAX_VALUE;

    /** A pod, and one of its required anti-affinity terms. */
    public record Repeller(Resident pod, PodTerm term) {}

    public void add(Resident pod) {
        file(pod, true);
        lowestPriority = Math.min(lowestPriority, pod.footprint().priority());
    }

    /** Quickest for the pod that was added last. */
    public void remove(Resident pod) {
        file(pod, false);
    }

    private void file(Resident pod, boolean present) {
        file(byNamespace, pod.namespace(), pod, present);
        file(byNode, pod.node(), pod, present);
        file(byOwner, pod.owner(), pod, present);
        for (Map.Entry<String, String> label : pod.labels().entrySet()) {
            file(byLabel.computeIfAbsent(label.getKey(), key -> new HashMap<>()), label.getValue(), pod, present);
        }
        for (String claim : pod.claims()) {
            file(byClaim, pod.namespace() + "/" + claim, pod, present);
        }
        for (PodTerm term : pod.footprint().repels()) {
            Requirement anchor = Requirement.in("", "");
            for (Requirement test : term.selector().requirements()) {
                repelledKeys.add(test.key());
                anchor = anchor.key().isEmpty() && test.operator().equals("In") ? test : anchor;
            }
            for (String value : Set.copyOf(anchor.values())) {
                file(
                        repellers.computeIfAbsent(anchor.key(), key -> new HashMap<>()),
                        value,
                        new Repeller(pod, term),
                        present);
            }
        }
    }

    private static <K, V> void file(Map<K, List<V>> index, K key, V value, boolean present) {
        List<V> values = index.computeIfAbsent(key, first -> new ArrayList<>(2));
        if (present) {
            values.add(value);
        } else {
            values.remove(values.lastIndexOf(value));
        }
    }

    public Set<String> namespaces() {
        return Collections.unmodifiableSet(byNamespace.keySet());
    }

    public List<Resident> inNamespace(String namespace) {
        return byNamespace.getOrDefault(namespace, List.of());
    }

    public List<Resident> onNode(int node) {
        return byNode.getOrDefault(node, List.of());
    }

    public List<Resident> ownedBy(ObjectId owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** By {@link Claim#key}. */
    public List<Resident> mounting(String claim) {
        return byClaim.getOrDefault(claim, List.of());
    }

    /** The values that pods have for a label. */
    public Set<String> labelValues(String key) {
        return Collections.unmodifiableSet(byLabel.getOrDefault(key, Map.of()).keySet());
    }

    /** Visits the pods that a selector matches in the namespaces that pass a test. */
    public void matching(Selector selector, Predicate<String> namespaces, Consumer<Resident> visit) {
        List<List<Resident>> fewest = null;
        for (Requirement test : selector.requirements()) {
            if (test.operator().equals("In")) {
                Map<String, List<Resident>> byValue = byLabel.getOrDefault(test.key(), Map.of());
                List<List<Resident>> lists = new ArrayList<>();
                Set.copyOf(test.values()).forEach(value -> lists.add(byValue.getOrDefault(value, List.of())));
                fewest = fewest == null || size(lists) < size(fewest) ? lists : fewest;
            }
        }
        if (fewest == null) {
            fewest = byNamespace.keySet().stream()
                    .filter(namespaces)
                    .map(this::inNamespace)
                    .toList();
        }
        for (List<Resident> pods : fewest) {
            for (Resident pod : pods) {
                if (selector.matches(pod.labels()) && namespaces.test(pod.namespace())) {
                    visit.accept(pod);
                }
            }
        }
    }

    private static int size(List<List<Resident>> lists) {
        int size = 0;
        for (List<Resident> list : lists) {
            size += list.size();
        }
        return size;
    }

    /** Visits the anti-affinity terms whose label selector matches these labels. */
    public void repelling(Map<String, String> labels, Consumer<Repeller> visit) {
        BiConsumer<String, String> under = (key, value) -> {
            for (Repeller repeller : repellers.getOrDefault(key, Map.of()).getOrDefault(value, List.of())) {
                if (repeller.term().selector().matches(labels)) {
                    visit.accept(repeller);
                }
            }
        };
        under.accept("", "");
        labels.forEach(under);
    }

    /** Whether the anti-affinity of a pod that is or was here tests this label. */
    public boolean repelsBy(String key) {
        return repelledKeys.contains(key);
    }

    /** No pod here has a lower priority than this. */
    public int lowestPriority() {
        return lowestPriority;
    }
}
