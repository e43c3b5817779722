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
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.diagnosis.Scene;
import dev.schedlint.api.scheduling.Attachments;
import dev.schedlint.api.scheduling.ClaimUse;
import dev.schedlint.api.scheduling.Obstacle;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Footprint;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.edit.Edit;
import dev.schedlint.simulation.ClusterState;
import dev.schedlint.simulation.Drivers;
import dev.schedlint.simulation.PodRequest;
import dev.schedlint.simulation.Scheduler;
import dev.schedlint.simulation.Storage;
import dev.schedlint.yaml.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Answers the diagnosis rules' look-ups about an impasse. It reads the state live, so use it before that moves. */
final class StuckScene implements Scene {

    private final Impasse impasse;
    private final Reconciler run;
    private final ClusterState state;
    private final ClusterState today;
    private final Scheduler scheduler;
    private final ObjectId owner;
    private final PodRequest request;
    private final Clauses clauses;
    private final Occupants occupants;
    private final RoomSurvey room;

    /** Where the run is on an imagined cluster, today's is what a fix must fit. */
    StuckScene(Impasse impasse, ClusterState today) {
        this.impasse = impasse;
        this.run = impasse.run();
        this.state = run.state();
        this.today = today;
        this.scheduler = run.target().scheduler();
        this.owner = run.target().workload().id();
        this.request = impasse.request();
        this.clauses = new Clauses(impasse);
        this.occupants = new Occupants(impasse);
        this.room = new RoomSurvey(state);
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
    public long mostFree(String resource, NodeSet nodes) {
        return room.mostFree(resource, nodes);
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
    public List<String> namespacesWith(Selector selector) {
        Set<String> namespaces = new TreeSet<>();
        today.matching(selector, namespace -> true, pod -> namespaces.add(pod.namespace()));
        return List.copyOf(namespaces);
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
    public Attachments attachments(ClaimUse use, Node node) {
        Storage storage = scheduler.storage();
        return new Drivers(storage, state)
                .attachments(storage.uses(scheduler.pod(), request.name(), state), owner.namespace(), node).stream()
                        .filter(count -> count.use().driver().equals(use.driver()))
                        .findFirst()
                        .orElseThrow();
    }

    @Override
    public NodeSet peers(Barrier barrier) {
        return impasse.peers(barrier);
    }

    @Override
    public NodeSet eligible() {
        return impasse.eligible();
    }

    @Override
    public NodeSet reach(ClaimUse use) {
        return impasse.reach(use);
    }

    @Override
    public NodeSet closedOnlyBy(Obstacle obstacle, NodeSet nodes) {
        return impasse.closedOnlyBy(obstacle, nodes);
    }

    @Override
    public String census() {
        return clauses.census();
    }

    @Override
    public String describe(Obstacle obstacle) {
        return clauses.why(obstacle);
    }

    @Override
    public String describeOthers(NodeSet nodes, Obstacle except) {
        return clauses.whyElse(nodes, except);
    }

    @Override
    public List<String> namespacesOn(NodeSet nodes) {
        return occupants.namespacesOn(nodes);
    }

    @Override
    public List<ObjectId> others(Obstacle obstacle) {
        return occupants.others(obstacle);
    }

    @Override
    public List<PodLabel> distinguishing(PodTerm term) {
        return occupants.distinguishing(term);
    }

    @Override
    public Field repelledLabel() {
        return occupants.repelledLabel();
    }

    @Override
    public NodeSet nodesWith(PodTerm term) {
        return occupants.nodesWith(term);
    }
}
