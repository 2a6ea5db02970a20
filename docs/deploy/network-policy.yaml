# With --behind-proxy, an instance believes X-Forwarded-For, so only the proxy and monitoring may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dejabug-instances
spec:
  podSelector:
    matchLabels: {app: dejabug}
    matchExpressions:
      - {key: role, operator: In, values: [primary, replica]}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: dejabug, role: proxy}
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: openshift-user-workload-monitoring}
      ports:
        - port: 8080
