package dev.schedlint.drools;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The rules in force, by stage. A stage is built when it is first needed. It is safe to use from several threads. */
public final class RuleBook {
    private final List<RulePack> packs;
    private final Map<Stage, StageRules> stages;
    private final List<GuardedPack> guarded;

    public RuleBook(List<RulePack> packs) {
        this(List.copyOf(packs), new ConcurrentHashMap<>(), List.of());
    }

    private RuleBook(List<RulePack> packs, Map<Stage, StageRules> stages, List<GuardedPack> guarded) {
        this.packs = packs;
        this.stages = stages;
        this.guarded = guarded;
    }

    /** This book's own packs, whose stages are not built again, with an organisation's beside them. */
    public RuleBook with(List<GuardedPack> others) {
        return new RuleBook(packs, stages, List.copyOf(others));
    }

    /** Inserts the facts into an empty session, fires the stage's rules, and returns what they inserted. */
    public Answer ask(Stage stage, Collection<?> facts) {
        Answer own = rules(stage).ask(facts);
        if (guarded.isEmpty() || !PolicyStage.admits(stage)) {
            return own;
        }
        List<Answer.Conclusion<?>> conclusions = new ArrayList<>(own.conclusions());
        guarded.forEach(pack -> conclusions.addAll(pack.ask(stage, facts)));
        return new Answer(conclusions);
    }

    /** Whether any rule of a stage matches a type of fact. Facts that are costly to make need not be made otherwise. */
    public boolean reads(Stage stage, Class<?> type) {
        return rules(stage).reads(type)
                || (PolicyStage.admits(stage) && guarded.stream().anyMatch(pack -> pack.reads(stage, type)));
    }

    /** The rules that users can name, sorted by id: an organisation's, and the others that have a summary. */
    public List<RuleInfo> described() {
        Map<String, RuleInfo> byId = new TreeMap<>();
        Stream.concat(
                        packs.stream()
                                .flatMap(pack -> pack.rules().stream())
                                .filter(rule -> !rule.summary().isEmpty()),
                        guarded.stream().flatMap(pack -> pack.pack().rules().stream()))
                .forEach(rule -> byId.merge(
                        rule.id(), rule, (first, later) -> first.summary().isEmpty() ? later : first));
        return List.copyOf(byId.values());
    }

    /** Builds a stage ahead of its first question. */
    public void prepare(Stage stage) {
        reads(stage, Object.class);
    }

    private StageRules rules(Stage stage) {
        StageRules built = stages.get(stage);
        return built != null
                ? built
                : stages.computeIfAbsent(stage, first -> new StageRules(stage, packs, rule -> true));
    }
}
