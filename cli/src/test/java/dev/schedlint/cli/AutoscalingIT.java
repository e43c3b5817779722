package dev.schedlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class AutoscalingIT {
    @Test
    void growthCuresWhatItCanAndTheRestStaysAnError() {
        Program.Result result = Program.in(Program.PROJECT).run("check", "--format", "json", "examples/autoscaling");

        assertThat(result.status()).isEqualTo(Main.FINDINGS);
        assertThat(verdicts(result))
                .isEqualTo(Map.of("web", "needs-scale-up", "trainer", "needs-scale-up", "quorum", "partial"));
        assertThat(result.out()).contains("may add 2 nodes to pool general", "may add 1 node to pool gpu");
        assertThat(result.json().get("findings").valueStream())
                .filteredOn(finding -> finding.get("severity").asString().equals("error"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.get("file").asString()).endsWith("quorum.yaml"));
    }

    @Test
    void aMistakeInAPoolIsNamed(@TempDir Path folder) throws IOException {
        Path config = Program.copyExample("autoscaling", folder).resolve(".schedlint.yaml");
        Files.writeString(config, Files.readString(config).replace(":NoSchedule", ""));

        Program.Result result = Program.in(folder).run("check");

        assertThat(result.status()).isEqualTo(Main.FAILED);
        assertThat(result.err()).contains(".schedlint.yaml:9:", "key=value:NoSchedule");
    }

    private static Map<String, String> verdicts(Program.Result result) {
        JsonNode workloads = result.json().get("workloads");
        return workloads
                .valueStream()
                .collect(Collectors.toMap(
                        each -> each.get("name").asString(),
                        each -> each.get("verdict").asString()));
    }
}
