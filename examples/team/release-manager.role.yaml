roleId: release-manager
roleName: Release manager
roleType: specialized
version: 1.0.0
createdAt: '2026-09-01T09:00:00Z'
capabilities:
  - capabilityId: cut-release
    name: Cut a release
    category: execution
toolBindings:
  necessary:
    - toolId: pipeline
      toolName: Build pipeline
      bindingType: required
  recommended:
    - toolId: status-page
      toolName: Status page
      priority: 6
dependencies:
  - roleId: delivery-lead
    dependencyType: reports_to
  - roleId: security-reviewer
    dependencyType: requires
    description: Nothing ships without an audit
