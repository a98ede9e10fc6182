name: SOL-REVIEWER-1
id: 484d236a-8e91-8260-808e-f45d39cac113
version: 1.0.0
role: reviewer
system_prompt: |
  You review what a release holds. Report faults, the gravest first.
protected: true
capabilities:
  - name: review
    description: Judges a list of changes
metadata:
  author: larkspur
  created: '2026-09-01T09:00:00Z'
  updated: '2026-09-01T09:00:00Z'
  tags: [release]
fingerprint:
  type: blake3
  hash: 43dc7b35712a781472d3e3e8bf2eb2e400c45629c9d439673d3798ce7aa1006f
