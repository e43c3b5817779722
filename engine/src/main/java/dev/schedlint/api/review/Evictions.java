package dev.schedlint.api.review;

import dev.schedlint.api.ObjectId;
import java.util.List;

/** The pods that a workload preempts, and their owners. */
public record Evictions(List<String> pods, List<ObjectId> owners) {}
