package dev.schedlint.diagnosis;

import dev.schedlint.api.Finding;
import dev.schedlint.api.Pod;
import dev.schedlint.api.Words;
import dev.schedlint.api.diagnosis.Barrier;
import dev.schedlint.api.diagnosis.Diagnosis;
import dev.schedlint.api.diagnosis.Remedy;
import dev.schedlint.api.diagnosis.Surge;
import dev.schedlint.controllers.Reconciler;
import dev.schedlint.controllers.Reruns;
import dev.schedlint.drools.Answer;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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
        List<String> notes = notes(new Impasse(real));
        Function<Reconciler, Optional<Answer>> ifStuck =
                run -> run.stuck().isEmpty() ? Optional.empty() : Optional.of(ask(run, real, known));
        Answer answer = telling.state().tentatively(() -> {
            // Old pods are the cause only if the new ones fit without them. Otherwise they would hide it.
            Optional<Answer> other =
                    telling.hasOldPods() ? Reruns.withoutOldPods(telling, ifStuck) : ifStuck.apply(telling);
            return other.orElseGet(() -> ask(
                    telling,
                    real,
                    Stream.concat(known.stream(), Stream.of(new Surge())).toList()));
        });
        return findings(answer, notes);
    }

    private Answer ask(Reconciler subject, Reconciler real, List<Object> known) {
        Impasse impasse = new Impasse(subject);
        Pod pod = subject.target().scheduler().pod();
        List<Object> facts = new ArrayList<>(known);
        facts.addAll(List.of(
                new StuckScene(impasse, real.state()),
                pod,
                subject.target().workload(),
                subject.state().cluster()));
        facts.addAll(pod.parts());
        facts.addAll(pod.requests());
        facts.addAll(impasse.obstacles());
        facts.addAll(impasse.barriers());
        return rules.ask(Stage.DIAGNOSIS, facts);
    }

    /** Why each group of nodes refuses the pod, those with the least against them first. */
    private static List<String> notes(Impasse impasse) {
        Clauses clauses = new Clauses(impasse);
        List<Barrier> barriers = impasse.barriers().stream()
                .filter(barrier -> !barrier.obstacles().isEmpty())
                .sorted(Comparator.comparing(
                                (Barrier barrier) -> !barrier.nodes().intersects(impasse.eligible()))
                        .thenComparingInt(barrier -> barrier.obstacles().size()))
                .toList();
        List<String> notes = new ArrayList<>();
        if (barriers.size() == 1 && clauses.of(barriers.get(0)).size() == 1) {
            // The finding itself says as much.
            return notes;
        }
        barriers.stream()
                .limit(MOST_NOTES)
                .forEach(barrier -> notes.add(Words.capital(Words.nodes(barrier.nodes())) + ": "
                        + String.join("; ", clauses.of(barrier)) + "."));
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
