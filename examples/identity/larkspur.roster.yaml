apiVersion: rolesmith/v1
kind: Roster
metadata:
  name: larkspur
spec:
  identities:
    - name: Scribe
      description: Writes down what was decided
    - name: Orchestrator
      tier: T1
  traits:
    - name: move-fast
      ports:
        ambiguity: If the task is unclear, take the likeliest reading and say which.
  collision_resolution:
    ambiguity: ask-when-unsure
