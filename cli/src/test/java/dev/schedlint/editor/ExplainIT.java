package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.cli.Program;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainIT {
    private final Program examples = Program.in(Program.PROJECT.resolve("examples"));

    @Test
    void printsWhereThePodsLand() {
        Program.Result result = examples.run("explain", "incidents", "--workload", "Deployment/web");

        assertThat(result.status()).isZero();
        assertThat(result.out())
                .startsWith("Deployment shop/web: 2/3 replicas fit on prod\n")
                .contains("node1: 1 pod", "Why nodes refuse another pod")
                .doesNotContain("shop/debug");
    }

    @Test
    void writesOnePageThatLoadsNothing(@TempDir Path folder) {
        Path page = folder.resolve("page.html");

        assertThat(examples.run("explain", "incidents/stalled-rollout", "--html", page.toString())
                        .status())
                .isZero();
        assertThat(page)
                .content(StandardCharsets.UTF_8)
                .contains("<style>", "This rollout stalls")
                .doesNotContain("src=", "href=");
    }

    @Test
    void namesTheWorkloadsThereAre() {
        Program.Result result = examples.run("explain", "healthy", "-w", "wbe");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("There is no workload wbe, only deployment/web.");
    }
}
