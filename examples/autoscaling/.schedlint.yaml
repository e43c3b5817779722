clusters:
  prod:
    snapshot: cluster.yaml
    pools:
      general:
        max: 6
      gpu:
        labels: {accelerator: a100}
        taints: ["nvidia.com/gpu=present:NoSchedule"]
        size: {cpu: 31, memory: 240Gi, nvidia.com/gpu: 4}
        max: 2
