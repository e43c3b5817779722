apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: general-a
      labels:
        eks.amazonaws.com/nodegroup: general
        kubernetes.io/hostname: general-a
        topology.kubernetes.io/zone: eu-west-1a
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: general-b
      labels:
        eks.amazonaws.com/nodegroup: general
        kubernetes.io/hostname: general-b
        topology.kubernetes.io/zone: eu-west-1b
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
