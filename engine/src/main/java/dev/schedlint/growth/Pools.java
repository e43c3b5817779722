package dev.schedlint.growth;

import dev.schedlint.api.growth.Maker;
import dev.schedlint.api.growth.Pool;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.snapshot.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds every way in which a cluster can grow. */
final class Pools {
    private Pools() {}

    /** In the order in which they are tried. A pool in the config replaces one of the same name. */
    static List<Pool> of(Cluster cluster, Catalog catalog) {
        Map<String, Pool> pools = new LinkedHashMap<>();
        Consumer<Pool> add = pool -> pools.putIfAbsent(pool.name(), pool);
        cluster.settings()
                .get("pools")
                .entries()
                .forEach(entry -> add.accept(NodeGroupPools.declared(entry, cluster.nodes())));
        if (catalog.live(Kind.AUTOSCALER_STATUS).exists()) {
            NodeGroupPools.present(cluster.nodes()).forEach(add);
        }
        KarpenterPools.of(catalog, cluster.nodes()).forEach(add);
        if (cluster.settings().get("onDemand").isTrue()) {
            add.accept(new Pool(
                    "",
                    Maker.PROVIDER,
                    List.of(),
                    List.of(),
                    Instances.largest(List.of(), cluster.nodes()),
                    Map.of(),
                    Map.of(),
                    Pool.READY));
        }
        return List.copyOf(pools.values());
    }
}
