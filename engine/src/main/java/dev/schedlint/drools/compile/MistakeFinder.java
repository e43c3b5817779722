package dev.schedlint.drools.compile;

import dev.schedlint.text.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the text that the compiler's errors are about. */
final class MistakeFinder {
    private final Group group;
    private final Map<String, List<String>> errorsAlone = new HashMap<>();

    MistakeFinder(Group group) {
        this.group = group;
    }

    /** At least one mistake, and at most one for each line: the first error there tends to cause the others. */
    List<Mistake> place(List<DrlCompiler.Complaint> errors) {
        Map<String, Mistake> byLine = new LinkedHashMap<>();
        errors.stream()
                .map(DrlCompiler.Complaint::text)
                .distinct()
                .map(this::place)
                .forEach(mistake -> byLine.putIfAbsent(
                        mistake.location().file() + ":"
                                + mistake.location().start().line(),
                        mistake));
        return List.copyOf(byLine.values());
    }

    private Mistake place(String error) {
        List<Mistake> candidates = error.startsWith("Unable to parse consequence")
                ? group.rules().stream()
                        .flatMap(rule -> Syntax.ofConsequence(rule).stream())
                        .toList()
                : Clue.read(error).map(this::candidates).orElse(List.of());
        if (candidates.isEmpty()) {
            String message =
                    "This does not compile: " + error.lines().findFirst().orElse("");
            candidates = Stream.concat(
                            group.rules().stream().map(WrittenRule::name),
                            Stream.of(group.sources().get(0).at(0, 0)))
                    .map(place -> new Mistake(place, message))
                    .toList();
        }
        return choose(candidates, error);
    }

    private List<Mistake> candidates(Clue clue) {
        List<Mistake> candidates = new ArrayList<>();
        for (DrlSource source : group.sources()) {
            for (Location place : source.findWithStrings(clue.culprit(), source.whole())) {
                int start = place.span().start();
                int from = ruleAt(place).map(rule -> rule.header().end()).orElse(0);
                boolean inCode = source.code().charAt(start) != ' ' && from <= start;
                String message = inCode ? clue.wording().apply(source.code().substring(from, start)) : null;
                if (message != null) {
                    candidates.add(new Mistake(place, message));
                }
            }
        }
        return candidates;
    }

    /** Where the same text stands in several rules, the one at fault is the one that fails in that way alone. */
    private Mistake choose(List<Mistake> candidates, String error) {
        List<WrittenRule> suspects = group.rules().stream()
                .filter(rule -> candidates.stream().anyMatch(candidate -> rule.holds(candidate.location())))
                .toList();
        return suspects.stream()
                .filter(rule -> suspects.size() == 1 || errorsAlone(rule).contains(error))
                .flatMap(rule -> candidates.stream().filter(candidate -> rule.holds(candidate.location())))
                .findFirst()
                .orElse(candidates.get(0));
    }

    private List<String> errorsAlone(WrittenRule rule) {
        return errorsAlone.computeIfAbsent(
                rule.descr().getName(),
                first -> DrlCompiler.compile(group.texts(rule::equals)).errors().stream()
                        .map(DrlCompiler.Complaint::text)
                        .toList());
    }

    private Optional<WrittenRule> ruleAt(Location place) {
        return group.rules().stream().filter(rule -> rule.holds(place)).findFirst();
    }
}
