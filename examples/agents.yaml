# Agents for the sample team: rolesmith match examples/team --agents examples/agents.yaml
agents:
  - name: planner
    capabilities: [plan-iteration, assign-work]
    tools: [mcp__tracker__tracker, Read]
  - name: builder
    capabilities: [cut-release]
    tools: [Read, Grep, Glob, Edit, Write, Bash, WebFetch, pipeline]
  - name: auditor
    # A capability goes by its id or by its name.
    capabilities: [Find gaps in the tests]
    tools: [Read, Grep, Glob]
  - name: scribe
    tools: [Read, Grep, Glob, Edit, Write]
