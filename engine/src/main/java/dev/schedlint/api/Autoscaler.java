package dev.schedlint.api;

import dev.schedlint.yaml.Field;

/** A HorizontalPodAutoscaler. */
public record Autoscaler(String name, ObjectId target, int minReplicas, int maxReplicas, Field field) {}
