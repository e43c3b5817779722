package dev.schedlint.simulation;

import dev.schedlint.api.Quota;
import dev.schedlint.api.Selector;
import dev.schedlint.api.Volume;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.cluster.PodIndex;
import dev.schedlint.cluster.Resident;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A cluster with the changes that a simulation has made so far. They can be taken back. */
public final class ClusterState {
    private final Cluster cluster;
    private final Catalog catalog;
    private final boolean vacant;
    private final PodIndex base;
    private final PodIndex added = new PodIndex();
    /** The pods of that index, each with the place in the history at which it first arrived. */
    private final Map<Resident, Integer> arrivals = new HashMap<>();

    private final Set<Resident> left = new HashSet<>();
    private final Map<String, long[]> used = new HashMap<>();
    private final Map<String, Change.OfClaim> bindings = new HashMap<>();
    private final Set<String> takenVolumes = new HashSet<>();
    private final QuotaLedger quotas = new QuotaLedger(this);
    private final List<Change> history = new ArrayList<>();
    private @Nullable Neighbourhood watcher;

    private ClusterState(Cluster cluster, Catalog catalog, boolean vacant) {
        this.cluster = cluster;
        this.catalog = catalog;
        this.vacant = vacant;
        this.base = vacant ? new PodIndex() : cluster.pods();
    }

    public static ClusterState of(Cluster cluster, Catalog catalog) {
        return new ClusterState(cluster, catalog, false);
    }

    /** The cluster with no pod on it: the best that waiting could bring. */
    public static ClusterState vacant(Cluster cluster, Catalog catalog) {
        return new ClusterState(cluster, catalog, true);
    }

    public Cluster cluster() {
        return cluster;
    }

    public Catalog catalog() {
        return catalog;
    }

    public boolean vacant() {
        return vacant;
    }

    public void add(Resident pod) {
        apply(new Change.OfPod(pod, true));
    }

    public void remove(Resident pod) {
        apply(new Change.OfPod(pod, false));
    }

    /** Makes a change, unless it is already so. */
    public void apply(Change change) {
        if (make(change)) {
            history.add(change);
        }
    }

    /** A point in the history to come back to. */
    public int mark() {
        return history.size();
    }

    public List<Change> since(int mark) {
        return List.copyOf(history.subList(mark, history.size()));
    }

    /** Does some work, and takes back the changes that it made. */
    public <T> T tentatively(Supplier<T> work) {
        int mark = mark();
        try {
            return work.get();
        } finally {
            rollBack(mark);
        }
    }

    public void rollBack(int mark) {
        while (history.size() > mark) {
            Change last = history.remove(history.size() - 1);
            make(last.inverse());
            // A pod that leaves is only hidden, as finding it in the index is slow for all but the last to arrive.
            if (last instanceof Change.OfPod move && arrivals.remove(move.pod(), history.size())) {
                unhide(move.pod());
                added.remove(move.pod());
            }
        }
    }

    private boolean make(Change change) {
        if (change instanceof Change.OfPod move) {
            return move.present() ? arrive(move.pod()) : leave(move.pod());
        }
        Change.OfClaim binding = (Change.OfClaim) change;
        if (bindings.containsKey(binding.claim().key()) == binding.present()) {
            return false;
        }
        if (binding.present()) {
            bindings.put(binding.claim().key(), binding);
            takenVolumes.add(binding.volume().name());
        } else {
            bindings.remove(binding.claim().key());
            takenVolumes.remove(binding.volume().name());
        }
        quotas.changed(binding);
        return true;
    }

    private boolean arrive(Resident pod) {
        if (!unhide(pod)) {
            if (arrivals.putIfAbsent(pod, history.size()) != null) {
                return false;
            }
            added.add(pod);
        }
        account(pod, 1);
        return true;
    }

    private boolean leave(Resident pod) {
        if (!(arrivals.containsKey(pod) || base.onNode(pod.node()).contains(pod)) || !left.add(pod)) {
            return false;
        }
        quotas.released(pod, 1);
        account(pod, -1);
        return true;
    }

    private boolean unhide(Resident pod) {
        boolean hidden = left.remove(pod);
        if (hidden) {
            quotas.released(pod, -1);
        }
        return hidden;
    }

    private void account(Resident pod, int sign) {
        quotas.changed(pod, sign);
        if (pod.node() >= 0) {
            for (Map.Entry<String, Long> request : pod.footprint().requests().entrySet()) {
                used(request.getKey())[pod.node()] += sign * request.getValue();
            }
            if (watcher != null) {
                watcher.count(pod, sign);
            }
        }
    }

    /** What pods have reserved of a resource on each node. The array follows later changes. */
    public long[] used(String resource) {
        long[] amounts = used.get(resource);
        if (amounts == null) {
            amounts = vacant ? new long[cluster.nodes().size()] : cluster.used(resource);
            used.put(resource, amounts);
        }
        return amounts;
    }

    /** Whether one of the snapshot's pods has been deleted or evicted. */
    public boolean hasLeft(Resident pod) {
        return left.contains(pod);
    }

    public List<Resident> onNode(int node) {
        return present(base.onNode(node), added.onNode(node));
    }

    public List<Resident> inNamespace(String namespace) {
        return present(base.inNamespace(namespace), added.inNamespace(namespace));
    }

    /** The pods that have a node and mount a claim, by {@link Claim#key}. */
    public List<Resident> mounting(String claim) {
        List<Resident> pods = present(base.mounting(claim), added.mounting(claim));
        pods.removeIf(pod -> pod.node() == Resident.PENDING);
        return pods;
    }

    private List<Resident> present(List<Resident> before, List<Resident> since) {
        List<Resident> pods = new ArrayList<>(before);
        pods.addAll(since);
        if (!left.isEmpty()) {
            pods.removeIf(left::contains);
        }
        return pods;
    }

    /** Visits the pods on nodes that a selector matches. */
    public void matching(Selector selector, Predicate<String> namespaces, Consumer<Resident> visit) {
        Consumer<Resident> placed = pod -> {
            if (pod.node() >= 0 && !left.contains(pod)) {
                visit.accept(pod);
            }
        };
        base.matching(selector, namespaces, placed);
        added.matching(selector, namespaces, placed);
    }

    /** Visits the anti-affinity terms, of pods on nodes, that select a pod. */
    public void repelling(String namespace, Map<String, String> labels, Consumer<PodIndex.Repeller> visit) {
        Consumer<PodIndex.Repeller> placed = repeller -> {
            if (repeller.pod().node() >= 0
                    && !left.contains(repeller.pod())
                    && TermScope.ofResident(repeller.term(), catalog).test(namespace)) {
                visit.accept(repeller);
            }
        };
        base.repelling(labels, placed);
        added.repelling(labels, placed);
    }

    boolean repelsBy(String labelKey) {
        return base.repelsBy(labelKey) || added.repelsBy(labelKey);
    }

    int lowestPriority() {
        return Math.min(base.lowestPriority(), added.lowestPriority());
    }

    /** The volume that the simulation gave a claim. */
    @Nullable
    Volume boundTo(String claim) {
        Change.OfClaim binding = bindings.get(claim);
        return binding == null ? null : binding.volume();
    }

    Change.@Nullable OfClaim binding(String claim) {
        return bindings.get(claim);
    }

    Set<Resident> left() {
        return left;
    }

    QuotaLedger quotas() {
        return quotas;
    }

    Collection<Change.OfClaim> bindings() {
        return bindings.values();
    }

    public boolean isTaken(Volume volume) {
        return takenVolumes.contains(volume.name());
    }

    public long quotaUsed(Quota quota) {
        return quotas.used(quota);
    }

    /** The one neighbourhood whose counts are kept up to date. */
    @Nullable
    Neighbourhood watcher() {
        return watcher;
    }

    void watch(Neighbourhood neighbourhood) {
        watcher = neighbourhood;
    }
}
