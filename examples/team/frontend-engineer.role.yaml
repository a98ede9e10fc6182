apiVersion: ossa/v0.5
kind: Role
metadata:
  name: frontend-engineer
  version: 1.0.0
  description: Builds the storefront
  labels:
    area: web
spec:
  extends:
    - role: engineer
  instructions:
    preamble: |
      Every screen must work with a keyboard alone.
  tools:
    allowed: [Read, Grep, Glob, Edit, Write, Bash(npm *)]
  hooks:
    post_save: npm run format
  activation:
    file_patterns: ['web/**/*.tsx', 'web/**/*.css']
extensions:
  mplp:
    dependencies:
      - roleId: backend-engineer
        dependencyType: collaborates
        description: They agree on the API before either builds it
