package dev.schedlint.drools;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;

/** Compiles DRL to the classes of Drools' executable model. */
public final class DrlCompiler {
    private DrlCompiler() {}

    /**
     * What came of compiling.
     *
     * @param classes the class files by resource name; none where there are errors
     * @param models the names of the model classes among them
     */
    public record Compiled(Map<String, byte[]> classes, List<String> models, List<Message> errors) {}

    /** Compiles sources, given by relative path. */
    public static Compiled compile(Map<String, String> sources) {
        KieServices kie = KieServices.get();
        KieFileSystem files = kie.newKieFileSystem();
        sources.forEach((path, text) -> files.write("src/main/resources/" + path, text));
        KieBuilder builder =
                kie.newKieBuilder(files, DrlCompiler.class.getClassLoader()).buildAll(ExecutableModelProject.class);
        List<Message> errors = builder.getResults().getMessages(Message.Level.ERROR);
        Map<String, byte[]> classes = new TreeMap<>();
        List<String> models = new ArrayList<>();
        if (errors.isEmpty()) {
            InternalKieModule module = (InternalKieModule) builder.getKieModule();
            for (String name : module.getFileNames()) {
                if (name.endsWith(".class") && !name.contains("ProjectModel")) {
                    classes.put(name, module.getBytes(name));
                } else if (name.endsWith("/drools-model")) {
                    // The first line is the version of Drools.
                    new String(module.getBytes(name), StandardCharsets.UTF_8)
                            .lines()
                            .skip(1)
                            .forEach(models::add);
                }
            }
        }
        return new Compiled(classes, models, errors);
    }
}
