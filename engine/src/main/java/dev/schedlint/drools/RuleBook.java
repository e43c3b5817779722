package dev.schedlint.drools;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The rules in force, by stage. A stage is built when it is first needed. It is safe to use from several threads. */
public final class RuleBook {
    private final List<RulePack> packs;
    private final Map<Stage, StageRules> stages = new ConcurrentHashMap<>();

    public RuleBook(List<RulePack> packs) {
        this.packs = List.copyOf(packs);
    }

    /** Inserts the facts into an empty session, fires the stage's rules, and returns what they inserted. */
    public Answer ask(Stage stage, Collection<?> facts) {
        return rules(stage).ask(facts);
    }

    /** Whether any rule of a stage matches a type of fact. Facts that are costly to make need not be made otherwise. */
    public boolean reads(Stage stage, Class<?> type) {
        return rules(stage).reads(type);
    }

    /** The rules that have a {@code @summary}, which are those that report findings, sorted by id. */
    public List<RuleInfo> described() {
        Map<String, RuleInfo> byId = new TreeMap<>();
        for (Stage stage : Stage.values()) {
            rules(stage).infos().stream()
                    .filter(info -> !info.summary().isEmpty())
                    .forEach(info -> byId.putIfAbsent(info.id(), info));
        }
        return List.copyOf(byId.values());
    }

    /** Builds a stage ahead of its first question. */
    public void prepare(Stage stage) {
        rules(stage);
    }

    private StageRules rules(Stage stage) {
        StageRules built = stages.get(stage);
        return built != null ? built : stages.computeIfAbsent(stage, first -> new StageRules(stage, packs));
    }
}
