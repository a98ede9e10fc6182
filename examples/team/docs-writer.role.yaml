apiVersion: ossa/v0.5
kind: Role
metadata:
  name: docs-writer
  version: 1.0.0
  description: Keeps the handbook true to the code
spec:
  extends:
    - role: team-base
  role: |
    You write short, plain documentation, and
    check each claim against the code.
  tools:
    allowed: [Read, Grep, Glob, Edit, Write]
  context:
    knowledge: [docs/style.md]
  activation:
    file_patterns: ['docs/**/*.md']
