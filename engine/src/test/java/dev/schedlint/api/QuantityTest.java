package dev.schedlint.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {
    @ParameterizedTest
    @CsvSource({
        "250m, cpu, 250, 250m",
        "0.5, cpu, 500, 500m",
        ".5, cpu, 500, 500m",
        "1., cpu, 1000, 1",
        "1n, cpu, 1, 1n",
        "1E3, pods, 1000, 1k",
        "1E, memory, 1000000000000000000, 1E",
        "400m, memory, 1, 400m",
        "1.5Gi, memory, 1610612736, 1536Mi",
        "1.1Gi, memory, 1181116007, 1181116006400m",
        "Mi, memory, 0, 0",
        "-1, cpu, -1000, -1",
        "1e-999999999, cpu, 1, 1n",
        "1e999999999, cpu, 9223372036854775807, 9223372036854775807"
    })
    void isReadRoundedAndPrintedAsKubernetesDoes(String text, String resource, long units, String printed) {
        assertThat(Quantity.of(text).units(resource)).isEqualTo(units);
        assertThat(Quantity.of(text)).hasToString(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1K", "1ki", "1e", "1KB", "1gi", "1 Gi", "512MB", "1,5"})
    void isRefusedWhereKubernetesRefusesIt(String text) {
        assertThat(Quantity.parse(text)).isNull();
    }

    @Test
    void comparesByValue() {
        assertThat(Quantity.of("1Ki")).isEqualTo(Quantity.of("1024")).isGreaterThan(Quantity.of("1k"));
    }
}
