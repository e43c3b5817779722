package dev.schedlint.manual;

import dev.schedlint.drools.RuleInfo;
import dev.schedlint.fixture.Fixture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Makes a rule's page from its metadata, its prose and its fixtures. */
public final class RulePage {
    private static final String INSTALLED = "META-INF/schedlint/pages/";

    private RulePage() {}

    /** The page of a built-in rule, as the program carries it. */
    public static Optional<String> installed(String id) {
        try (InputStream page = RulePage.class.getClassLoader().getResourceAsStream(INSTALLED + id + ".md")) {
            return page == null
                    ? Optional.empty()
                    : Optional.of(new String(page.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * A page whose examples are the shortest fixture that fires and the shortest that does not.
     *
     * @param prose Markdown sections, which are taken as they are
     */
    public static String render(RuleInfo rule, String prose, List<Fixture> fixtures) {
        List<String> blocks = new ArrayList<>(
                List.of("# " + rule.id(), Markdown.literal(rule.summary()), facts(rule), prose.strip()));
        example(fixtures, fixture -> fixture.expects(rule.id()))
                .ifPresent(code -> blocks.add("## Reported\n\n" + code));
        example(fixtures, fixture -> !fixture.expects(rule.id()))
                .ifPresent(code -> blocks.add((rule.amends() ? "## Example" : "## Not reported") + "\n\n" + code));
        blocks.removeIf(String::isEmpty);
        return String.join("\n\n", blocks).lines().collect(Collectors.joining("\n", "", "\n"));
    }

    /** The severity that a rule has unless a config changes it; "none" for one that reports nothing. */
    public static String level(RuleInfo rule) {
        return rule.amends() ? "none" : rule.optIn() ? "off" : rule.severity().toString();
    }

    private static String facts(RuleInfo rule) {
        return "- Default severity: " + level(rule)
                + (rule.builtIn() ? "" : "\n- From: " + Markdown.literal(rule.pack()))
                + (rule.link().isEmpty() ? "" : "\n- More: <" + rule.link() + ">");
    }

    private static Optional<String> example(List<Fixture> fixtures, Predicate<Fixture> suitable) {
        return fixtures.stream()
                .filter(suitable)
                .map(Fixture::text)
                .min(Comparator.comparingLong(text -> text.lines().count()))
                .map(RulePage::code);
    }

    private static String code(String yaml) {
        String fence = Markdown.fence(yaml, 3);
        return fence + "yaml\n" + yaml.stripTrailing() + "\n" + fence;
    }
}
