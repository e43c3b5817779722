package dev.schedlint.api;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An exact Kubernetes quantity, such as {@code 250m} or {@code 1.5Gi}. Quantities compare by value. */
public final class Quantity implements Comparable<Quantity> {
    public static final Quantity ZERO = new Quantity(BigDecimal.ZERO, false);

    private static final Pattern FORM =
            Pattern.compile("([+-]?)([0-9]{0,400})(?:\\.([0-9]{0,400}))?([numkMGTPE]|[KMGTPE]i|[eE][+-]?[0-9]{1,18})?");
    private static final List<String> DECIMAL = List.of("n", "u", "m", "", "k", "M", "G", "T", "P", "E");
    private static final List<String> BINARY = List.of("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei");
    private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE);
    /** Beyond this power of ten a value is past every limit or below the precision, and need not be worked out. */
    private static final long WIDEST_EXPONENT = 1000;

    /** A cluster's 150,000 pods spell the same few quantities. */
    private static final Map<String, Quantity> PARSED = new ConcurrentHashMap<>();

    private static final int MOST_KEPT = 4096;

    private final BigDecimal value;
    private final boolean binary;

    private Quantity(BigDecimal value, boolean binary) {
        this.value = value.stripTrailingZeros();
        this.binary = binary;
    }

    /** The quantity that a text stands for, or null where Kubernetes refuses the text. */
    public static @Nullable Quantity parse(String text) {
        Quantity known = PARSED.get(text);
        if (known == null) {
            known = read(text);
            if (known != null) {
                if (PARSED.size() >= MOST_KEPT) {
                    PARSED.clear();
                }
                PARSED.put(text, known);
            }
        }
        return known;
    }

    private static @Nullable Quantity read(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (text.isBlank() || !form.matches()) {
            return null;
        }
        BigDecimal number =
                new BigDecimal(form.group(1) + "0" + form.group(2) + "." + Objects.toString(form.group(3), ""));
        String suffix = Objects.toString(form.group(4), "");
        boolean binary = suffix.endsWith("i");
        BigDecimal exact = binary
                ? number.multiply(BigDecimal.valueOf(1L << (10 * BINARY.indexOf(suffix))))
                : number.scaleByPowerOfTen(exponent(suffix));
        return new Quantity(exact.min(LARGEST).max(LARGEST.negate()).setScale(9, RoundingMode.UP), binary);
    }

    /** As {@link #parse}, for text that a rule states. */
    public static Quantity of(String text) {
        Quantity quantity = parse(text);
        if (quantity == null) {
            throw new IllegalArgumentException("\"" + text + "\" is not a quantity. Write one such as 250m or 512Mi.");
        }
        return quantity;
    }

    /** From the scheduler's units for a resource: millicores for cpu, and whole units for the rest. */
    public static Quantity ofUnits(String resource, long units) {
        return new Quantity(BigDecimal.valueOf(units, isCpu(resource) ? 3 : 0), isBytes(resource));
    }

    private static int exponent(String suffix) {
        int unit = DECIMAL.indexOf(suffix);
        long power = unit >= 0 ? 3L * (unit - 3) : Long.parseLong(suffix.substring(1));
        return (int) Math.max(-WIDEST_EXPONENT, Math.min(WIDEST_EXPONENT, power));
    }

    private static boolean isCpu(String resource) {
        return resource.equals("cpu") || resource.endsWith(".cpu");
    }

    /** Whether a resource, or a quota on it, is counted in bytes. */
    public static boolean isBytes(String resource) {
        return resource.endsWith("memory") || resource.endsWith("storage") || resource.contains("hugepages-");
    }

    /** In the scheduler's units for a resource, rounded up. */
    public long units(String resource) {
        return value.movePointRight(isCpu(resource) ? 3 : 0)
                .min(LARGEST)
                .max(LARGEST.negate())
                .setScale(0, RoundingMode.CEILING)
                .longValue();
    }

    /** Rounded up to a thousandth, as the API server stores a request or limit. */
    public Quantity toMilli() {
        return value.scale() <= 3 ? this : new Quantity(value.setScale(3, RoundingMode.UP), binary);
    }

    public Quantity plus(Quantity other) {
        return sign() == 0 ? other : new Quantity(value.add(other.value), binary || other.binary);
    }

    public Quantity times(Quantity factor) {
        return new Quantity(value.multiply(factor.value), binary);
    }

    public Quantity max(Quantity other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public int sign() {
        return value.signum();
    }

    public boolean whole() {
        return value.scale() <= 0;
    }

    @Override
    public int compareTo(Quantity other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    /** Exact, in the largest unit that keeps it whole. */
    @Override
    public String toString() {
        if (sign() == 0) {
            return "0";
        }
        if (binary && whole() && value.abs().compareTo(LARGEST) <= 0 && value.longValue() % 1024 == 0) {
            int unit = Long.numberOfTrailingZeros(value.longValue()) / 10;
            return (value.longValue() >> (10 * unit)) + BINARY.get(unit);
        }
        int unit = Math.max(-3, Math.min(6, Math.floorDiv(-value.scale(), 3)));
        return value.scaleByPowerOfTen(-3 * unit).toPlainString() + DECIMAL.get(unit + 3);
    }
}
