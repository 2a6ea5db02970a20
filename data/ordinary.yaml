kind: Pod
metadata: {name: dns-default-x7k2p, namespace: openshift-dns, labels: {app: dns}}
spec:
  nodeName: worker-0
  restartPolicy: Always
  containers: [{name: dns, image: quay.io/openshift/dns, resources: {requests: {cpu: 50m, memory: 70Mi}}}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}]
  containerStatuses: [{name: dns, ready: true, restartCount: 0, state: {running: {}}}]
---
kind: Node
metadata: {name: worker-0, labels: {kubernetes.io/os: linux}}
spec: {}
status:
  capacity: {cpu: "4", memory: 16Gi, pods: "250"}
  allocatable: {cpu: 3500m, memory: 15Gi, pods: "250"}
  conditions:
    - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status}
    - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory}
---
kind: ClusterOperator
metadata: {name: dns}
spec: {}
status:
  conditions:
    - {type: Available, status: "True", reason: AsExpected}
    - {type: Progressing, status: "False", reason: AsExpected}
    - {type: Degraded, status: "False", reason: AsExpected}
