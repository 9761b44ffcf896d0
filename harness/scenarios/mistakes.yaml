# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: An agent's mistakes
description: Arguments that make no sense change nothing, and the answer says what to do.
tags: [writes]
world:
  orgUnits: [/Wide]
  users: [{ email: ana@example.com }, { email: bo@example.com, orgUnit: /Wide }]
  files: [{ id: memo }]
  picks: { ana@example.com: [memo] }
steps:
  - { create: Reports, with: { mime_type: &folder application/vnd.google-apps.folder }, expect: allowed }
  - { create: Drafts, with: { mime_type: *folder, text: Hello. }, expect: invalid_arguments, contains: no text }
  - { create: Logo, with: { mime_type: image/png, text: Hello. }, expect: unsupported_type }
  - { policy: { access: sources, accessReason: A scenario }, orgUnit: /Wide }
  - { connect: sources, user: bo@example.com }
  - { list: all, user: bo@example.com, with: { order: picked }, expect: invalid_arguments }
  - policy: { maxPicks: 1 }
  - { create: More, expect: rate_limited, contains: /files }
