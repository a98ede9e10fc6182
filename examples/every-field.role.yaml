# A role with every OSSA field. The table in docs/export.md is what each target makes of it.
apiVersion: ossa/v0.5
kind: Role
metadata:
  name: migration-author
  version: 3.1.4
  description: Writes schema migrations
  labels:
    area: warehouse
  annotations:
    owner: storage-guild
spec:
  role: |
    You write reversible migrations.
  instructions:
    preamble: |
      The orders table is too large to lock.
    constraints:
      - Never drop a column in the release that stops using it
  tools:
    allowed: [Read, Grep, Glob, Edit, Write, Bash, mcp__ledger]
    denied: [WebFetch]
    skills: [explain-plan]
  hooks:
    on_activate: make database-up
    on_deactivate: make database-down
    pre_commit: make lint-sql
    post_save: make format-sql
  context:
    files:
      - path: db/structure.sql
    schemas: [api/orders.json]
    knowledge: [docs/locking.md]
  protocols:
    mcp:
      servers:
        - name: ledger
          transport: stdio
          command: ledger-server
  activation:
    file_patterns: ['db/migrate/**']
    command: /evolve
    env:
      STAGE: rehearsal
