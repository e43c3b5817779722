package dev.schedlint.drools;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.drools.model.Model;

/**
 * Compiled rules. The built-in pack and an organisation's have the same form.
 *
 * @param models the names of its generated model classes, one for each DRL package
 */
public record RulePack(String name, ClassLoader loader, List<String> models) {
    /** The resource in which a pack lists its model classes, one to a line, after a line with its name. */
    public static final String INDEX = "META-INF/schedlint/pack";

    /** The pack whose index is at an address. */
    public static RulePack read(URL index, ClassLoader loader) {
        try (InputStream in = index.openStream()) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return new RulePack(lines.get(0), loader, lines.subList(1, lines.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The packs on the program's own class path. */
    public static List<RulePack> installed() {
        ClassLoader loader = RulePack.class.getClassLoader();
        return loader.resources(INDEX).map(index -> read(index, loader)).toList();
    }

    /** The models that may hold rules of a stage. Loading one takes long, so those of other stages are left alone. */
    List<Model> load(Stage stage) {
        List<Model> loaded = new ArrayList<>();
        for (String model : models) {
            if (Stage.named(model.substring(0, Math.max(0, model.lastIndexOf('.'))))
                            .orElse(stage)
                    != stage) {
                continue;
            }
            try {
                loaded.add(loader.loadClass(model)
                        .asSubclass(Model.class)
                        .getConstructor()
                        .newInstance());
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("The rule pack " + name + " is damaged: cannot load " + model + ".", e);
            }
        }
        return loaded;
    }
}
