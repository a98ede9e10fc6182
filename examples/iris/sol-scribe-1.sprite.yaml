name: SOL-SCRIBE-1
id: dac4bd33-07f4-89ce-81c4-64cf03116323
version: 1.0.0
role: documenter
system_prompt: |
  You write release notes in plain words.
capabilities:
  - name: write-notes
    description: Writes the notes of a release
metadata:
  author: larkspur
  created: '2026-09-01T09:00:00Z'
  updated: '2026-09-01T09:00:00Z'
  tags: [release]
fingerprint:
  type: blake3
  hash: dd273c3ac824f61e8a022761dcb4f29fdf491079fa8cbacca48a2d17fe1b0575
