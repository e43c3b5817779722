package dev.schedlint.diagnosis;

import dev.schedlint.api.Node;
import dev.schedlint.api.NodeSet;
import dev.schedlint.api.ObjectId;
import dev.schedlint.api.PodLabel;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Port;
import dev.schedlint.api.Quota;
import dev.schedlint.api.Request;
import dev.schedlint.api.Requirement;
import dev.schedlint.api.Selector;
import dev.schedlint.api.Spread;
import dev.schedlint.api.Words;
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.diagnosis.Scene;
import dev.schedlint.api.scheduling.Attachments;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.api.scheduling.Reason;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Footprint;
import dev.schedlint.cluster.NodeIndex;
import dev.schedlint.cluster.Resident;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.edit.Edit;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.PodRequest;
import dev.schedlint.simulation.Scheduler;
import dev.schedlint.simulation.SchedulerMessage;
import dev.schedlint.simulation.Storage;
import dev.schedlint.yaml.Field;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A controller's next pod, with every obstacle that it meets. It reads the state live, so use it before that moves. */
public final class StuckScene implements Scene {
    private static final int MOST_IN_CENSUS = 3;

    private final Reconciler run;
    private final ClusterState state;
    private final ClusterState today;
    private final Scheduler scheduler;
    private final ObjectId owner;
    private final PodRequest request;
    private final List<Obstacle> obstacles;
    private final NodeSet tried;
    private final Occupants occupants;
    private final RoomSurvey room;

    public StuckScene(Reconciler run) {
        this(run, run.state());
    }

    /** Where the run is on an imagined cluster, today's is what a fix must fit. */
    StuckScene(Reconciler run, ClusterState today) {
        this.run = run;
        this.state = run.state();
        this.today = today;
        this.scheduler = run.target().scheduler();
        this.owner = run.target().workload().id();
        this.request = run.stuck().isEmpty() ? run.sample() : run.stuck().get(0);
        this.obstacles = scheduler.obstacles(request, state);
        this.tried = nodesFor(run.stuck().isEmpty() ? List.of(request) : run.stuck());
        this.occupants = new Occupants(state, owner, request.labels());
        this.room = new RoomSurvey(state);
    }

    private NodeSet nodesFor(List<PodRequest> requests) {
        NodeIndex nodes = state.cluster().nodes();
        BitSet tied = new BitSet();
        requests.stream().filter(pod -> pod.node() != PodRequest.ANY_NODE).forEach(pod -> tied.set(pod.node()));
        return tied.isEmpty() ? nodes.all() : nodes.set(tied);
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    /** The nodes that the stuck pods were tried on, by what closes them. */
    public List<Barrier> barriers() {
        return Barriers.of(obstacles, tried);
    }

    /** Null where the pod never reaches the scheduler. */
    public @Nullable String schedulerMessage() {
        boolean created = obstacles.stream().noneMatch(obstacle -> obstacle.reason() == Reason.QUOTA);
        return created && scheduler.pod().nodeName().isEmpty()
                ? SchedulerMessage.of(obstacles, state.cluster().nodes().all(), nodesFor(List.of(request)))
                : null;
    }

    /** A clause for each of a barrier's obstacles. */
    public List<String> clauses(Barrier barrier) {
        return worthSaying(barrier.obstacles().stream()
                .map(obstacle -> obstacle.among(barrier.nodes()))
                .toList());
    }

    @Override
    public String census() {
        List<Barrier> barriers = Barriers.of(obstacles, eligible().isEmpty() ? tried : eligible());
        return barriers.stream()
                .filter(barrier -> !barrier.obstacles().isEmpty())
                .sorted(Comparator.comparingInt(
                        (Barrier barrier) -> -barrier.nodes().size()))
                .limit(MOST_IN_CENSUS)
                .map(barrier -> (barrier.obstacles().get(0).reason() == Reason.QUOTA
                                ? ""
                                : Words.count(barrier.nodes().size(), "node") + ": ")
                        + Words.list(clauses(barrier)))
                .collect(Collectors.joining("; "));
    }

    /** Replicas that avoid each other are also repelled by each other, which need not be said twice. */
    private List<String> worthSaying(List<Obstacle> some) {
        List<ObjectId> avoided = some.stream()
                .filter(obstacle -> obstacle.reason() == Reason.ANTI_AFFINITY)
                .flatMap(obstacle -> occupants.behind(obstacle).stream())
                .toList();
        return some.stream()
                .filter(obstacle ->
                        obstacle.reason() != Reason.REPELLED || !avoided.containsAll(occupants.behind(obstacle)))
                .map(this::describe)
                .distinct()
                .toList();
    }

    @Override
    public int desired() {
        return run.desired();
    }

    @Override
    public int placed() {
        return run.placed();
    }

    @Override
    public Map<String, String> labels() {
        return request.labels();
    }

    @Override
    public NodeSet peers(Barrier barrier) {
        NodeSet peers = tried;
        for (Obstacle obstacle : obstacles) {
            if (Barriers.FIXED.contains(obstacle.reason())) {
                peers = barrier.obstacles().contains(obstacle)
                        ? peers.and(obstacle.nodes())
                        : peers.minus(obstacle.nodes());
            }
        }
        return peers;
    }

    @Override
    public NodeSet eligible() {
        return peers(new Barrier(tried, List.of()));
    }

    @Override
    public String describe(Obstacle obstacle) {
        return Clauses.why(obstacle, this, () -> Words.list(occupants.behind(obstacle)));
    }

    @Override
    public String describeOthers(NodeSet nodes, Obstacle except) {
        return Words.list(worthSaying(Barriers.of(obstacles, nodes).stream()
                .flatMap(barrier -> barrier.obstacles().stream())
                .distinct()
                .filter(obstacle -> !obstacle.equals(except))
                .map(obstacle -> obstacle.among(nodes))
                .toList()));
    }

    @Override
    public long largest(String resource, NodeSet nodes) {
        return room.largest(resource, nodes);
    }

    @Override
    public long mostFree(String resource, NodeSet nodes) {
        return room.free(resource, nodes).max().orElse(0);
    }

    @Override
    public long totalFree(String resource, NodeSet nodes) {
        return room.free(resource, nodes).sum();
    }

    @Override
    public long shareThatFits(Request wanted, NodeSet nodes) {
        boolean daemon = request.node() != PodRequest.ANY_NODE;
        boolean apart = scheduler.pod().parts().stream()
                .anyMatch(part -> (part instanceof Port port && port.hostPort() > 0)
                        || (part instanceof PodTerm term
                                && term.anti()
                                && term.required()
                                && term.selector().matches(request.labels())));
        return new RoomSurvey(today).share(wanted, nodes, owner, daemon ? nodes.size() : desired(), daemon || apart);
    }

    @Override
    public String holders(String resource, NodeSet nodes) {
        return occupants.ranked(occupants.on(nodes), resource, footprint -> footprint.request(resource));
    }

    @Override
    public List<String> namespacesOn(NodeSet nodes) {
        return occupants
                .on(nodes)
                .collect(Collectors.groupingBy(Resident::namespace, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public List<ObjectId> others(Obstacle obstacle) {
        return occupants.behind(obstacle).stream()
                .filter(other -> !other.equals(owner))
                .toList();
    }

    @Override
    public List<PodLabel> distinguishing(PodTerm term) {
        List<Resident> others = occupants.selectedBy(term).stream()
                .filter(pod -> !pod.owner().equals(owner))
                .toList();
        return scheduler.pod().parts(PodLabel.class).stream()
                .filter(label ->
                        !label.key().endsWith("version") && !label.key().endsWith("chart"))
                .filter(label -> others.stream()
                        .noneMatch(pod -> label.value().equals(pod.labels().get(label.key()))))
                .toList();
    }

    @Override
    public Field repelledLabel() {
        return occupants.repellers().stream()
                .filter(repeller -> !repeller.pod().owner().equals(owner))
                .flatMap(repeller -> repeller.term().selector().keys().stream())
                .map(scheduler.pod().template().at("metadata.labels")::get)
                .filter(Field::exists)
                .findFirst()
                .orElse(Field.NONE);
    }

    @Override
    public List<String> namespacesWith(Selector selector) {
        Set<String> namespaces = new TreeSet<>();
        today.matching(selector, namespace -> true, pod -> namespaces.add(pod.namespace()));
        return List.copyOf(namespaces);
    }

    @Override
    public NodeSet nodesWith(PodTerm term) {
        BitSet nodes = new BitSet();
        occupants.selectedBy(term).forEach(pod -> nodes.set(pod.node()));
        return state.cluster().nodes().set(nodes);
    }

    @Override
    public Set<String> podLabelValues(String key) {
        Set<String> values = new TreeSet<>();
        Selector labelled = new Selector(false, List.of(new Requirement(key, "Exists", List.of(), Field.NONE)));
        today.matching(
                labelled,
                owner.namespace()::equals,
                pod -> values.add(pod.labels().getOrDefault(key, "")));
        return values;
    }

    @Override
    public List<String> domains(String topologyKey, NodeSet nodes) {
        return nodes.stream()
                .map(node -> node.labels().get(topologyKey))
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public NodeSet counted(Spread spread) {
        return scheduler.domainsOf(spread).counted();
    }

    @Override
    public long quotaUsed(Quota quota) {
        return state.quotaUsed(quota);
    }

    @Override
    public long quotaCharge(Quota quota) {
        return Footprint.of(scheduler.pod(), request.labels()).charge(quota);
    }

    @Override
    public String quotaHolders(Quota quota) {
        return occupants.ranked(
                state.inNamespace(quota.namespace()).stream(), quota.resource(), footprint -> footprint.charge(quota));
    }

    @Override
    public NodeSet reach(ClaimUse use) {
        NodeSet reach = state.cluster().nodes().all();
        for (Obstacle obstacle : obstacles) {
            reach = obstacle.cause().equals(use) && obstacle.reason() != Reason.VOLUME_LIMIT
                    ? reach.minus(obstacle.nodes())
                    : reach;
        }
        return reach;
    }

    @Override
    public String volumesOfClass(ClaimUse use) {
        return VolumeSurvey.describe(use, state);
    }

    @Override
    public Set<String> names(String kind) {
        return state.catalog()
                .objects(kind, Catalog.namespaceOf(kind, owner.namespace()))
                .keySet();
    }

    @Override
    public String shortage(Request wanted, NodeSet nodes) {
        return room.shortage(wanted, nodes);
    }

    @Override
    public List<Edit> editsToRequest(Request wanted, long amount) {
        return RequestCut.edits(scheduler.pod(), wanted, amount);
    }

    @Override
    public NodeSet closedOnlyBy(Obstacle obstacle, NodeSet nodes) {
        return Barriers.of(obstacles, nodes).stream()
                .filter(barrier -> barrier.obstacles().equals(List.of(obstacle)))
                .map(Barrier::nodes)
                .findFirst()
                .orElse(nodes);
    }

    @Override
    public Attachments attachments(ClaimUse use, Node node) {
        Storage storage = scheduler.storage();
        return storage
                .attachments(storage.uses(scheduler.pod(), request.name(), state), owner.namespace(), node, state)
                .stream()
                .filter(count -> count.use().driver().equals(use.driver()))
                .findFirst()
                .orElseThrow();
    }
}
