package dev.schedlint.diagnosis;

import dev.schedlint.api.Finding;
import dev.schedlint.api.Pod;
import dev.schedlint.api.Words;
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.diagnosis.Diagnosis;
import dev.schedlint.api.diagnosis.Remedy;
import dev.schedlint.api.diagnosis.Surge;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.drools.Answer;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the root cause of a run that fell short. */
public final class Diagnoser {
    private static final int MOST_NOTES = 6;

    private final RuleBook rules;

    public Diagnoser(RuleBook rules) {
        this.rules = rules;
    }

    /**
     * Diagnoses one run.
     *
     * @param real the run on today's cluster, which the notes describe
     * @param telling the run to find the cause in: the same, or the best case where that fails too
     * @param known facts from earlier stages: the trouble, the outcome and any contradictions
     */
    public List<Answer.Conclusion<Finding>> diagnose(Reconciler real, Reconciler telling, List<Object> known) {
        List<String> notes = notes(new StuckScene(real));
        int mark = telling.state().mark();
        List<Object> facts = new ArrayList<>(known);
        try {
            // Old pods are the cause only if the new ones fit without them. Otherwise they would hide it.
            Reconciler subject = telling.oldPods() > 0 ? telling.withoutOldPods() : telling;
            if (subject.stuck().isEmpty()) {
                telling.state().rollBack(mark);
                subject = telling;
                facts.add(new Surge(telling.oldPods()));
            }
            StuckScene scene = new StuckScene(subject, real.state());
            Pod pod = subject.target().scheduler().pod();
            facts.addAll(List.of(
                    scene, pod, subject.target().workload(), subject.state().cluster()));
            facts.addAll(pod.parts());
            facts.addAll(pod.requests());
            facts.addAll(scene.obstacles());
            facts.addAll(scene.barriers());
            return findings(rules.ask(Stage.DIAGNOSIS, facts), notes);
        } finally {
            telling.state().rollBack(mark);
        }
    }

    /** Why each group of nodes refuses the pod, those with the least against them first. */
    private static List<String> notes(StuckScene scene) {
        List<Barrier> barriers = scene.barriers().stream()
                .filter(barrier -> !barrier.obstacles().isEmpty())
                .sorted(Comparator.comparing(
                                (Barrier barrier) -> !barrier.nodes().intersects(scene.eligible()))
                        .thenComparingInt(barrier -> barrier.obstacles().size()))
                .toList();
        List<String> notes = new ArrayList<>();
        if (barriers.size() == 1 && scene.clauses(barriers.get(0)).size() == 1) {
            // The finding itself says as much.
            return notes;
        }
        barriers.stream()
                .limit(MOST_NOTES)
                .forEach(barrier -> notes.add(Words.capital(Words.nodes(barrier.nodes())) + ": "
                        + String.join("; ", scene.clauses(barrier)) + "."));
        int rest = barriers.stream()
                .skip(MOST_NOTES)
                .mapToInt(barrier -> barrier.nodes().size())
                .sum();
        if (rest > 0) {
            notes.add(Words.count(rest, "other node")
                    + ": more of the same, or other reasons; schedlint explain lists them.");
        }
        return notes;
    }

    private static List<Answer.Conclusion<Finding>> findings(Answer answer, List<String> notes) {
        List<Answer.Conclusion<Finding>> findings = new ArrayList<>(answer.attributed(Finding.class));
        Map<Object, Finding> byCulprit = new HashMap<>();
        for (Answer.Conclusion<Diagnosis> diagnosis : answer.attributed(Diagnosis.class)) {
            Finding finding = diagnosis.fact().finding();
            if (finding != null) {
                findings.add(new Answer.Conclusion<>(diagnosis.rule(), finding));
                byCulprit.put(diagnosis.fact().cause().culprit(), finding);
            }
        }
        if (!findings.isEmpty()) {
            Finding first = findings.get(0).fact();
            notes.forEach(first::note);
            answer.all(Remedy.class)
                    .forEach(remedy ->
                            byCulprit.getOrDefault(remedy.culprit(), first).fix(remedy.fix()));
        }
        return findings;
    }
}
