package dev.schedlint.suppression;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.text.Location;
import dev.schedlint.text.TextEdit;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Says that some rules' findings are acceptable in some place.
 *
 * @param location where it is written
 * @param removal the edits that take it out; none where that is not simple
 */
record Suppression(
        List<String> rules, boolean reasoned, Location location, Predicate<Diagnostic> reach, List<TextEdit> removal) {

    /** Reads {@code rule-a, rule-b: reason}. */
    static Suppression parse(String text, Location location, Predicate<Diagnostic> reach, List<TextEdit> removal) {
        String[] parts = text.split(":", 2);
        List<String> rules = Stream.of(parts[0].split("[,\\s]+"))
                .filter(rule -> !rule.isEmpty())
                .toList();
        return new Suppression(rules, parts.length == 2 && !parts[1].isBlank(), location, reach, removal);
    }

    boolean valid() {
        return reasoned && !rules.isEmpty();
    }

    boolean covers(Diagnostic found) {
        return valid() && rules.contains(found.rule()) && reach.test(found);
    }
}
