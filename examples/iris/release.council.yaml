name: Release council
id: a0c7ec73-f6d7-82b4-83e6-de3769d290d4
domain: releases
gate_agents: [a1c540b9-2388-8f01-808b-25a6b571b780]
sprites:
  - name: SOL-PLANNER-1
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
  - name: SOL-AUDITOR-1
    id: 6f15dde2-3196-8058-8fa3-3669c2d6dc24
    version: 1.0.0
    role: operator
    system_prompt: |
      You check that a release was logged.
    capabilities:
      - name: audit
        description: Compares the log with the release
    metadata:
      author: larkspur
      created: '2026-09-01T09:00:00Z'
      updated: '2026-09-01T09:00:00Z'
      tags: [release]
    fingerprint:
      type: blake3
      hash: 3164d0ef0530448eee1b2ff78ffca992725433fbc16bd5e2964d3a9e29db5f77
chains:
  - name: Audit a release
    id: b81f37a0-43a6-8767-87c9-4d105f4bd312
    timeout: 5m
    steps:
      - order: 0
        sprite_id: 6f15dde2-3196-8058-8fa3-3669c2d6dc24
        action: audit
    gates: []
rules:
  - id: no-friday
    name: No release on a Friday
    condition: weekday == 5
    action: escalate
