name: SOL-PLANNER-1
id: a1c540b9-2388-8f01-808b-25a6b571b780
version: 1.0.0
role: planner
system_prompt: |
  You plan releases, and stop one that leaves its scope.
gate_authority: true
capabilities:
  - name: plan
    description: Lists what a release holds
  - name: approve
    description: Says whether a release may go out
metadata:
  author: larkspur
  created: '2026-09-01T09:00:00Z'
  updated: '2026-09-01T09:00:00Z'
  tags: [release]
fingerprint:
  type: blake3
  hash: 7972fcf8f00666dcfc7b7ec76e8d4b8834412a425194470170183c1c0d0b3fd4
