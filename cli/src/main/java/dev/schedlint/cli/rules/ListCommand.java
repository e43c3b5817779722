package dev.schedlint.cli.rules;

import dev.schedlint.cli.Main;
import dev.schedlint.cli.report.Terminal;
import dev.schedlint.drools.RuleInfo;
import dev.schedlint.manual.RulePage;
import dev.schedlint.policy.Policy;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

/** {@code schedlint rules list}. */
@Command(name = "list", description = "List the built-in rules and your own, with their default severities.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ListCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private RuleFlags flags;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
    private Format format = Format.TEXT;

    private enum Format {
        TEXT,
        JSON
    }

    @Override
    public Integer call() {
        Policy policy = RuleWorkspace.load(flags);
        List<RuleInfo> rules = policy.rules().described();
        PrintWriter out = spec.commandLine().getOut();
        if (format == Format.JSON) {
            Object document =
                    Map.of("rules", rules.stream().map(ListCommand::json).toList());
            out.println(JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(document));
        } else {
            int width =
                    rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(1);
            for (RuleInfo rule : rules) {
                String line =
                        String.format("%-" + width + "s  %-7s  %s", rule.id(), RulePage.level(rule), rule.summary());
                out.println(Terminal.plain(rule.builtIn() ? line : line + " (" + rule.pack() + ")"));
            }
        }
        return RuleWorkspace.reportProblems(policy, spec.commandLine().getErr()) ? Main.FAILED : 0;
    }

    private static Map<String, String> json(RuleInfo rule) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("id", rule.id());
        fields.put("severity", RulePage.level(rule));
        fields.put("summary", rule.summary());
        fields.put("link", rule.link());
        fields.put("pack", rule.pack());
        return fields;
    }
}
