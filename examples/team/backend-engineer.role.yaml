apiVersion: ossa/v0.5
kind: Role
metadata:
  name: backend-engineer
  version: 1.0.0
  description: Builds the order and stock services
  labels:
    area: api
spec:
  extends:
    - role: engineer
  instructions:
    constraints:
      - Every migration can be rolled back
  context:
    schemas: [api/openapi.yaml]
  protocols:
    mcp:
      servers:
        - name: database
          transport: stdio
          command: node
          args: [tools/database-mcp.js, --read-only]
  activation:
    file_patterns: ['api/**']
