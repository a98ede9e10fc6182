role: Architect
traits: [ask-when-unsure, move-fast, cite-evidence]
collision_resolution:
  ambiguity: move-fast
