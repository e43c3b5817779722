package dev.schedlint.differential;

import dev.schedlint.analysis.Analysis;
import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.analysis.WorkloadResult;
import dev.schedlint.api.Outcome;
import dev.schedlint.api.Rollout;
import dev.schedlint.api.Severity;
import dev.schedlint.recorder.Case;
import dev.schedlint.recorder.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One case's recorded runs beside schedlint's analysis. They agree when the analysis allows for every run. */
record Comparison(Case recorded, Analysis analysis) {
    /** Each way in which they disagree. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        recorded.byWorkload().forEach((workload, runs) -> {
            Optional<WorkloadResult> result = analysis.workloads().stream()
                    .filter(other -> id(other).equals(workload))
                    .findFirst();
            result.map(found -> Stream.concat(outcomeFaults(found.outcome(), runs), findingFaults(found, runs)))
                    .orElse(Stream.of("it was not judged"))
                    .forEach(fault -> faults.add(workload + ": " + fault));
        });
        if (healthy()) {
            findings(Severity.ERROR)
                    .forEach(error -> faults.add("false alarm: " + error.rule() + ": " + error.message()));
        } else if (findings(Severity.ERROR, Severity.WARNING).findAny().isEmpty()) {
            faults.add("no error or warning");
        }
        return faults;
    }

    boolean healthy() {
        return recorded.observed().stream().allMatch(Observation::healthy);
    }

    /** Whether schedlint answers with a range. */
    boolean ranged() {
        return analysis.workloads().stream()
                .map(WorkloadResult::outcome)
                .anyMatch(
                        outcome -> outcome.placed() < outcome.placedAtMost() || outcome.rollout() == Rollout.MAY_STALL);
    }

    /** Whether the runs themselves differ in what a range covers. */
    boolean varied() {
        return recorded.byWorkload().values().stream()
                .anyMatch(runs -> distinct(runs, Observation::placed).size() > 1
                        || distinct(runs, Observation::rollout).size() > 1);
    }

    private static Stream<String> outcomeFaults(Outcome outcome, List<Observation> runs) {
        List<String> faults = new ArrayList<>();
        List<Observation> admitted =
                runs.stream().filter(run -> !run.verdict().equals("rejected")).toList();
        boolean exact = outcome.placed() == outcome.placedAtMost();
        // Which workload gets the last of a quota decides between two verdicts that both place nothing.
        if (exact
                && !distinct(runs, Observation::verdict)
                        .contains(outcome.verdict().toString())) {
            faults.add(differs("verdict", outcome.verdict(), distinct(runs, Observation::verdict)));
        }
        if (admitted.stream().anyMatch(run -> run.desired() != outcome.desired())) {
            faults.add(differs("desired", outcome.desired(), distinct(admitted, Observation::desired)));
        }
        if (runs.stream().anyMatch(run -> run.placed() < outcome.placed() || run.placed() > outcome.placedAtMost())) {
            faults.add(differs(
                    "placed",
                    outcome.placed() + (exact ? "" : " to " + outcome.placedAtMost()),
                    distinct(runs, Observation::placed)));
        }
        List<String> rollouts = distinct(runs, Observation::rollout);
        boolean open = outcome.rollout() == Rollout.MAY_STALL || (!exact && outcome.rollout() == null);
        if (!open && rollouts.stream().anyMatch(rollout -> !rollout.equals(String.valueOf(outcome.rollout())))) {
            faults.add(differs("rollout", outcome.rollout(), rollouts));
        }
        List<List<String>> messages = distinct(runs, Observation::messages);
        if (exact
                && messages.size() == 1
                && !messages.get(0).isEmpty()
                && messages.get(0).stream().noneMatch(said -> said.equals(outcome.schedulerMessage()))) {
            faults.add(differs("message", outcome.schedulerMessage(), messages.get(0)));
        }
        return faults.stream();
    }

    /** An error must be certain, so one good run refutes it. A case that is all good is checked as a whole. */
    private Stream<String> findingFaults(WorkloadResult result, List<Observation> runs) {
        return healthy() || runs.stream().noneMatch(Observation::healthy)
                ? Stream.empty()
                : findings(Severity.ERROR)
                        .filter(error -> error.workload() != null
                                && error.workload().id().equals(result.id()))
                        .map(error -> "it can run, yet has the error " + error.rule() + ": " + error.message());
    }

    private Stream<Diagnostic> findings(Severity... severities) {
        return analysis.diagnostics().stream()
                .filter(finding -> List.of(severities).contains(finding.severity()));
    }

    private static <T> List<T> distinct(List<Observation> runs, Function<Observation, T> field) {
        return runs.stream().map(field).filter(Objects::nonNull).distinct().toList();
    }

    private static String differs(String field, Object ours, List<?> theirs) {
        return field + " is " + ours + ", Kubernetes says " + theirs;
    }

    private static String id(WorkloadResult result) {
        return result.id().kind() + "/" + result.id().namespace() + "/"
                + result.id().name();
    }
}
