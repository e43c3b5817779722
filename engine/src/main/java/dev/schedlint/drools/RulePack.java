package dev.schedlint.drools;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.model.Model;

/**
 * Compiled rules. The built-in pack and an organisation's have the same form.
 *
 * @param models the names of its generated model classes, one for each DRL package
 * @param rules the metadata of its rules, which is there without loading a model
 */
public record RulePack(String name, ClassLoader loader, List<String> models, List<RuleInfo> rules) {
    public static final String BUILT_IN = "schedlint";

    /** The resource that holds a line for each of a pack's models and rules. */
    public static final String INDEX = "META-INF/schedlint/pack";

    private static final String MODEL = "model\t";
    private static final String RULE = "rule\t";

    /** The built-in packs on the program's own class path. */
    public static List<RulePack> installed() {
        ClassLoader loader = RulePack.class.getClassLoader();
        return loader.resources(INDEX)
                .map(index -> read(BUILT_IN, bytes(index), loader))
                .toList();
    }

    /** The pack in some class files and an {@link #INDEX}, by resource name. */
    public static RulePack of(String name, Map<String, byte[]> files) {
        return read(name, Objects.requireNonNull(files.get(INDEX)), new PackClassLoader(files));
    }

    /** The {@link #INDEX} of some class files. Indexes can be joined end to end. */
    public static byte[] index(List<String> models, Map<String, byte[]> classes) {
        StringBuilder index = new StringBuilder();
        ClassLoader loader = new PackClassLoader(classes);
        for (String model : models) {
            index.append(MODEL).append(model).append('\n');
            instantiate(model, loader).getRules().forEach(rule -> index.append(indexLine(RuleInfo.of(rule, ""))));
        }
        return index.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** The line that lists a rule in an {@link #INDEX}. */
    public static String indexLine(RuleInfo rule) {
        return RULE + rule.toLine() + "\n";
    }

    private static RulePack read(String name, byte[] index, ClassLoader loader) {
        List<String> models = new ArrayList<>();
        List<RuleInfo> rules = new ArrayList<>();
        new String(index, StandardCharsets.UTF_8).lines().forEach(line -> {
            if (line.startsWith(MODEL)) {
                models.add(line.substring(MODEL.length()));
            } else {
                rules.add(RuleInfo.fromLine(line.substring(RULE.length()), name));
            }
        });
        return new RulePack(name, loader, List.copyOf(models), List.copyOf(rules));
    }

    private static byte[] bytes(URL resource) {
        try (InputStream in = resource.openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The models that may hold rules of a stage. Loading one takes long, so those of other stages are left alone. */
    List<Model> load(Stage stage) {
        return models.stream()
                .filter(model -> Stage.named(model.substring(0, Math.max(0, model.lastIndexOf('.'))))
                                .orElse(stage)
                        == stage)
                .map(model -> instantiate(model, loader))
                .toList();
    }

    private static Model instantiate(String model, ClassLoader loader) {
        try {
            return loader.loadClass(model)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load the compiled rules " + model + ".", e);
        }
    }
}
