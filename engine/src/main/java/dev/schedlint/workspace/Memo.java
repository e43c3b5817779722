package dev.schedlint.workspace;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one value for each key, for as long as what it was made from stays equal. Threads share one making. */
final class Memo<K, V> {
    private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();

    private static final class Slot<V> {
        private @Nullable Object inputs;
        private @Nullable V value;

        synchronized V get(Object current, Supplier<V> make) {
            if (value == null || !current.equals(inputs)) {
                // The old value may be a large cluster, which must not stay in memory beside the new one.
                value = null;
                value = make.get();
                inputs = current;
            }
            return value;
        }
    }

    V get(K key, Object inputs, Supplier<V> make) {
        return slots.computeIfAbsent(key, first -> new Slot<>()).get(inputs, make);
    }

    void forget(K key) {
        slots.remove(key);
    }
}
