package dev.schedlint.drools;

import dev.schedlint.api.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.drools.base.base.ClassObjectType;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;

/** The rules of one stage, from every pack, as one knowledge base. */
final class StageRules {
    private final Map<String, RuleInfo> infos = new LinkedHashMap<>();
    private final Set<Class<?>> matched = new HashSet<>();
    private final Map<Class<?>, Boolean> read = new ConcurrentHashMap<>();
    private final KieSessionsPool sessions;

    StageRules(Stage stage, List<RulePack> packs) {
        List<Model> models = new ArrayList<>();
        for (RulePack pack : packs) {
            for (Model model : pack.load(stage)) {
                List<Rule> rules = model.getRules().stream()
                        .filter(rule -> stageOf(rule) == stage)
                        .toList();
                rules.forEach(rule -> infos.put(rule.getPackage() + "/" + rule.getName(), describe(rule, pack)));
                ModelImpl chosen =
                        new ModelImpl(model.getName()).withRules(rules).withQueries(model.getQueries());
                model.getTypeMetaDatas().forEach(chosen::addTypeMetaData);
                models.add(chosen);
            }
        }
        InternalKnowledgeBase base = KieBaseBuilder.createKieBaseFromModel(models, KieBaseMutabilityOption.DISABLED);
        for (ObjectTypeNode node : base.getRete().getObjectTypeNodes()) {
            if (node.getObjectType() instanceof ClassObjectType type) {
                matched.add(type.getClassType());
            }
        }
        sessions = base.newKieSessionsPool(1);
    }

    private static Stage stageOf(Rule rule) {
        return Stage.named(rule.getPackage())
                .or(() -> Stage.named(metadata(rule, "stage", "")))
                .orElse(Stage.REVIEW);
    }

    private static RuleInfo describe(Rule rule, RulePack pack) {
        Severity severity =
                Severity.valueOf(metadata(rule, "severity", "warning").toUpperCase(Locale.ROOT));
        return new RuleInfo(
                metadata(rule, "id", rule.getName()),
                severity,
                metadata(rule, "summary", ""),
                metadata(rule, "link", ""),
                pack.name());
    }

    private static String metadata(Rule rule, String name, String fallback) {
        Object value = rule.getMetaData(name);
        return value == null ? fallback : value.toString().replaceAll("^\"|\"$", "");
    }

    Collection<RuleInfo> infos() {
        return infos.values();
    }

    boolean reads(Class<?> type) {
        return read.computeIfAbsent(
                type, first -> matched.stream().anyMatch(pattern -> pattern.isAssignableFrom(type)));
    }

    Answer ask(Collection<?> facts) {
        List<Answer.Conclusion<?>> conclusions = new ArrayList<>();
        KieSession session = sessions.newKieSession();
        try {
            for (Object fact : facts) {
                if (reads(fact.getClass())) {
                    session.insert(fact);
                }
            }
            session.addEventListener(new DefaultRuleRuntimeEventListener() {
                @Override
                public void objectInserted(ObjectInsertedEvent event) {
                    RuleInfo rule = infos.get(event.getRule().getPackageName() + "/"
                            + event.getRule().getName());
                    conclusions.add(new Answer.Conclusion<>(Objects.requireNonNull(rule), event.getObject()));
                }
            });
            session.fireAllRules();
        } finally {
            session.dispose();
        }
        return new Answer(conclusions);
    }
}
