# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: An agent's mistakes
description: Arguments that make no sense change nothing, and the answer says what to do.
tags: [writes]
agents:
  stranger: { client: https://stranger.example/client }
world:
  users: [{ email: ana@example.com }]
  files: [{ id: memo }]
  picks: { ana@example.com: [memo] }
steps:
  - { create: Reports, with: { mime_type: &folder application/vnd.google-apps.folder }, expect: allowed }
  - { create: Drafts, with: { mime_type: *folder, text: Hello. }, expect: invalid_arguments, contains: no text }
  - { create: Logo, with: { mime_type: image/png, text: Hello. }, expect: unsupported_type }
  - { list: root, with: { order: picked }, expect: invalid_arguments, contains: order of picking }
  - policy: { maxPicks: 1 }
  - { create: More, expect: rate_limited, contains: /files }
  - policy: { create: ask }
  - { create: More, expect: rate_limited, note: Nobody is asked about a file that there is no room for }
  - { get: memo, agent: stranger, expect: agent_not_approved, contains: /requests }
  - pause: true
  - { get: memo, expect: service_off, lacks: /requests, note: Nobody can ask to be let past a pause }
