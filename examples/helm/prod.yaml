replicaCount: 2

# Keep the shop off the batch pool.
nodeSelector:
  pool: genral
