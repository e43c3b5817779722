package dev.schedlint.analysis;

import dev.schedlint.api.diagnosis.Simulation;
import dev.schedlint.api.growth.Occasion;
import dev.schedlint.controllers.Reruns;
import dev.schedlint.growth.Growth;
import dev.schedlint.growth.Prospect;

/** Chooses which of a workload's stuck runs to try growth on. */
final class Outlook {
    private Outlook() {}

    static Prospect of(Runs runs, Simulation counts, Growth growth) {
        if (runs.worst().stuck().isEmpty()) {
            return counts.stalls() == 0 || !growth.isPossible()
                    ? Prospect.NONE
                    : Reruns.restarted(runs.stalling(), restart -> growth.prospect(restart, Occasion.NEXT_ROLLOUT));
        }
        Prospect today = growth.prospect(runs.worst(), Occasion.APPLY);
        return today.scaleUp() != null || counts.bestCase() >= counts.desired()
                ? today
                : new Prospect(
                        growth.prospect(runs.bestCase(), Occasion.BEST_CASE).scaleUp(), today.setbacks());
    }
}
