apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: dev-1
      labels:
        kubernetes.io/hostname: dev-1
        kubernetes.io/os: linux
        pool: app
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
