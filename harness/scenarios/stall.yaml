# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: A stalled Drive
tags: [faults]
world:
  users: [{ email: ana@example.com }]
  files: [{ id: plan }]
  picks: { ana@example.com: [plan] }
steps:
  - drive: stalled
  - { get: plan, expect: upstream_unavailable }
