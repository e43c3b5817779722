apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: prod-1
      labels:
        kubernetes.io/hostname: prod-1
        kubernetes.io/os: linux
        disktype: ssd
        pool: apps
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: prod-2
      labels:
        kubernetes.io/hostname: prod-2
        kubernetes.io/os: linux
        disktype: ssd
        pool: apps
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: prod-3
      labels:
        kubernetes.io/hostname: prod-3
        kubernetes.io/os: linux
        disktype: ssd
        pool: apps
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
