# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Suspending the only person
description: A suspension holds even for the account through which Picket read the directory.
tags: [directory]
world:
  users: [{ email: ana@example.com }]
  files: [{ id: memo, text: Due in 30 days. }]
  picks: { ana@example.com: [memo] }
steps:
  - { read: memo, expect: allowed, contains: 30 days, lacks: [60 days, 90 days] }
  - account: { suspended: true }
  - { read: memo, expect: unauthorized, lacks: 30 days }
