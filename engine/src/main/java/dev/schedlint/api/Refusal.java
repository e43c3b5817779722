package dev.schedlint.api;

/** The API server refuses the workload or each of its pods. The finding is shown as the inserting rule's. */
public record Refusal(Finding finding) {}
