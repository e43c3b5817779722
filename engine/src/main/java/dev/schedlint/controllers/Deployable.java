package dev.schedlint.controllers;

import dev.schedlint.api.Workload;
import dev.schedlint.simulation.Scheduler;
import java.util.function.Supplier;

/**
 * A workload that admission accepts, ready to be simulated.
 *
 * @param former places pods of the template that the cluster runs, for a Deployment that is scaled up as it is updated
 */
public record Deployable(Workload workload, Standing standing, Scheduler scheduler, Supplier<Scheduler> former) {}
