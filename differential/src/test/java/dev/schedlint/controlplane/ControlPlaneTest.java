package dev.schedlint.controlplane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("live")
class ControlPlaneTest {
    @Test
    void servesUntilClosedAndLeavesNothingBehind() throws IOException {
        ControlPlane plane = ControlPlane.apiServerOnly();
        try (plane) {
            plane.api().apply(Kind.NODE.object(null, "node-1"));
            assertThat(plane.api().list(Kind.NODE)).map(Json::name).containsExactly("node-1");
        }
        assertThat(plane.kubeconfig().getParent()).doesNotExist();
        assertThatThrownBy(() -> plane.api().list(Kind.NODE)).isInstanceOf(UncheckedIOException.class);
    }
}
