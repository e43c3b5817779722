apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: node1
      labels:
        kubernetes.io/hostname: node1
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node2
      labels:
        kubernetes.io/hostname: node2
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
