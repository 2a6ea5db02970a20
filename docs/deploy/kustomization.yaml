apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - primary.yaml
  - replicas.yaml
  - proxy.yaml
  - network-policy.yaml
  # OpenShift only. Elsewhere, put an Ingress in its place.
  - route.yaml
images:
  - name: dejabug
    newName: registry.example.com/team/dejabug
    newTag: latest
configMapGenerator:
  - name: dejabug-proxy
    files: [nginx.conf]
