package dev.schedlint.api;

import dev.schedlint.yaml.Field;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ReplicationController;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Binds a document to the fabric8 model. That is slow the first time, so it is done only when a rule asks. */
final class TypedObjects {
    private static final JsonMapper MAPPER = JsonMapper.builder().build();
    private static final Map<String, Class<? extends HasMetadata>> TYPES = Map.of(
            "Pod", io.fabric8.kubernetes.api.model.Pod.class,
            "ReplicationController", ReplicationController.class,
            "Deployment", Deployment.class,
            "ReplicaSet", ReplicaSet.class,
            "StatefulSet", StatefulSet.class,
            "DaemonSet", DaemonSet.class,
            "Job", Job.class,
            "CronJob", CronJob.class);

    private TypedObjects() {}

    static HasMetadata bind(Field object) {
        return MAPPER.convertValue(
                object.value(), TYPES.getOrDefault(object.get("kind").text(), GenericKubernetesResource.class));
    }
}
