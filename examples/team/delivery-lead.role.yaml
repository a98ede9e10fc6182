roleId: delivery-lead
roleName: Delivery lead
roleType: composite
version: 1.0.0
createdAt: '2026-09-01T09:00:00Z'
capabilities:
  - capabilityId: plan-iteration
    name: Plan an iteration
    category: planning
  - capabilityId: assign-work
    name: Assign work
    category: coordination
toolBindings:
  necessary:
    - toolId: tracker
      toolName: Issue tracker
      mcpServer: tracker
      bindingType: required
dependencies:
  - roleId: test-planner
    dependencyType: supervises
