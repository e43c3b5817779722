apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: apps-0
      labels:
        kubernetes.io/hostname: apps-0
        kubernetes.io/os: linux
        agentpool: apps
    spec:
      taints:
        - {key: workload, value: apps, effect: NoSchedule}
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "10"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: apps-1
      labels:
        kubernetes.io/hostname: apps-1
        kubernetes.io/os: linux
        agentpool: apps
    spec:
      taints:
        - {key: workload, value: apps, effect: NoSchedule}
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "10"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: apps-2
      labels:
        kubernetes.io/hostname: apps-2
        kubernetes.io/os: linux
        agentpool: apps
    spec:
      taints:
        - {key: workload, value: apps, effect: NoSchedule}
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "10"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: apps-3
      labels:
        kubernetes.io/hostname: apps-3
        kubernetes.io/os: linux
        agentpool: apps
    spec:
      taints:
        - {key: workload, value: apps, effect: NoSchedule}
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "10"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: system-0
      labels:
        kubernetes.io/hostname: system-0
        kubernetes.io/os: linux
        agentpool: system
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: system-1
      labels:
        kubernetes.io/hostname: system-1
        kubernetes.io/os: linux
        agentpool: system
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - {apiVersion: v1, kind: Pod, metadata: {name: cni-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: kube-proxy-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-disk-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-file-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: log-agent-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: metrics-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-dns-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ip-masq-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: defender-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: policy-0, namespace: kube-system}, spec: {nodeName: apps-0}}
  - {apiVersion: v1, kind: Pod, metadata: {name: cni-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: kube-proxy-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-disk-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-file-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: log-agent-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: metrics-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-dns-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ip-masq-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: defender-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: policy-1, namespace: kube-system}, spec: {nodeName: apps-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: cni-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: kube-proxy-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-disk-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-file-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: log-agent-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: metrics-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-dns-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ip-masq-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: defender-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: policy-2, namespace: kube-system}, spec: {nodeName: apps-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: cni-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: kube-proxy-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-disk-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: csi-file-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: log-agent-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: metrics-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-dns-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ip-masq-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: defender-3, namespace: kube-system}, spec: {nodeName: apps-3}}
  - {apiVersion: v1, kind: Pod, metadata: {name: policy-3, namespace: kube-system}, spec: {nodeName: apps-3}}
