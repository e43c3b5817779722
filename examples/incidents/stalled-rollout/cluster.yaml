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
      allocatable: {cpu: 1930m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node2
      labels:
        kubernetes.io/hostname: node2
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 1930m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node3
      labels:
        kubernetes.io/hostname: node3
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 1930m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node4
      labels:
        kubernetes.io/hostname: node4
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 1930m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node5
      labels:
        kubernetes.io/hostname: node5
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 1930m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: api-6d5f7c9b8-2xk4p
      namespace: shop
      labels: {app: api, pod-template-hash: 6d5f7c9b8}
      ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-6d5f7c9b8, controller: true}
    spec:
      nodeName: node1
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
      containers:
        - name: api
          image: registry.example/api:1.4.1
          resources:
            requests: {cpu: 500m, memory: 256Mi}
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: api-6d5f7c9b8-h8wzn
      namespace: shop
      labels: {app: api, pod-template-hash: 6d5f7c9b8}
      ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-6d5f7c9b8, controller: true}
    spec:
      nodeName: node2
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
      containers:
        - name: api
          image: registry.example/api:1.4.1
          resources:
            requests: {cpu: 500m, memory: 256Mi}
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: api-6d5f7c9b8-tq7vd
      namespace: shop
      labels: {app: api, pod-template-hash: 6d5f7c9b8}
      ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-6d5f7c9b8, controller: true}
    spec:
      nodeName: node3
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
      containers:
        - name: api
          image: registry.example/api:1.4.1
          resources:
            requests: {cpu: 500m, memory: 256Mi}
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: reports
      namespace: shop
      labels: {app: reports}
    spec:
      nodeName: node4
      containers:
        - name: reports
          image: registry.example/reports:1.4.1
          resources:
            requests: {cpu: 1600m, memory: 256Mi}
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: payments
      namespace: shop
      labels: {app: payments}
    spec:
      nodeName: node5
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
      containers:
        - name: payments
          image: registry.example/payments:1.4.1
          resources:
            requests: {cpu: 250m, memory: 256Mi}
    status: {phase: Running}
