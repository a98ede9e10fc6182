name: Ship a release
id: e5d5b971-139e-8feb-86d6-edb9938fa246
timeout: 30m
steps:
  - order: 0
    sprite_id: a1c540b9-2388-8f01-808b-25a6b571b780
    action: plan
    input_map:
      version: $input.version
  - order: 1
    sprite_id: 484d236a-8e91-8260-808e-f45d39cac113
    action: review
    input_map:
      changes: $steps[0].output
  - order: 2
    sprite_id: dac4bd33-07f4-89ce-81c4-64cf03116323
    action: write-notes
    input_map:
      changes: $steps[0].output
gates:
  - position: after
    sprite_id: a1c540b9-2388-8f01-808b-25a6b571b780
    condition: scope_check
    veto_message: The release left its scope.
