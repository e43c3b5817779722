package dev.schedlint.api.diagnosis;

import dev.schedlint.api.Fix;

/** A fix for the finding about a culprit, or for the workload's first finding where there is none about it. */
public record Remedy(Object culprit, Fix fix) {}
