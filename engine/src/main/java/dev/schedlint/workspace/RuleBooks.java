package dev.schedlint.workspace;

import dev.schedlint.drools.InstalledRules;
import dev.schedlint.api.Spelling;
import dev.schedlint.config.Config;
import dev.schedlint.config.SeverityOverride;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.RuleInfo;
import dev.schedlint.drools.RulePack;
import dev.schedlint.drools.Stage;
import dev.schedlint.policy.HangHandling;
import dev.schedlint.policy.Policy;
import dev.schedlint.policy.PolicyLoader;
import dev.schedlint.policy.RulePath;
import dev.schedlint.yaml.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules in force under each config. */
final class RuleBooks {
    static final String UNTRUSTED = "The rules that " + Config.FILE_NAME + " names are not loaded, since they can run"
            + " any code and this workspace is not trusted. The built-in rules ran.";

    private final Map<Setup, PolicyLoader> loaders = new ConcurrentHashMap<>();

    private record Setup(@Nullable Path cache, HangHandling hangs) {}

    RuleBooks() {
        InstalledRules.startBuilding();
    }

    /** The same policy for as long as its rules stay the same. It is asked on each keystroke. */
    Policy of(Config config, Options options) {
        List<RulePath> paths = new ArrayList<>();
        if (options.trusted()) {
            Field named = config.document().get("rules");
            for (Path path : config.rules()) {
                Field entry = named.item(paths.size());
                paths.add(new RulePath(path, (entry.exists() ? entry : named).location()));
            }
        }
        options.rules().stream().map(RulePath::of).forEach(paths::add);
        return loaders.computeIfAbsent(
                        new Setup(options.cache(), options.hangs()),
                        setup -> new PolicyLoader(InstalledRules.book(), setup.cache(), setup.hangs()))
                .load(paths);
    }

    /** Whether a config names rules that are left out for lack of trust. */
    static boolean withheld(Config config, Options options) {
        return !options.trusted() && !config.rules().isEmpty();
    }

    /**
     * Refuses a rule id in the config that is a slip of the hand. Any other unknown id may be that of a rule which only
     * some runs load, with {@code --rules}.
     */
    static void refuseMisspeltIds(Config config, Options options, Policy policy) {
        List<Field> keys = Stream.concat(
                        config.severities().stream().map(SeverityOverride::field),
                        config.settings().parameters().values().stream())
                .toList();
        if (keys.isEmpty() || withheld(config, options) || !policy.problems().isEmpty()) {
            return;
        }
        List<String> ids = policy.rules().described().stream().map(RuleInfo::id).toList();
        for (Field key : keys) {
            String meant = ids.contains(key.name()) ? "" : Spelling.nearest(key.name(), ids);
            if (!meant.isEmpty()) {
                throw new CheckException(
                        key.keyLocation(), "There is no rule " + key.name() + "." + Spelling.hint(meant));
            }
        }
    }
}
