# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Freezes
description: A freeze of a person, a file or an agent beats all policy from the next call, until it is undone.
tags: [revocation]
world:
  users: [{ email: admin@example.com, admin: true }, { email: ana@example.com }]
  files:
    - { id: team, owner: ana@example.com, mimeType: application/vnd.google-apps.folder }
    - { id: memo, parent: team, text: The plan. }
    - { id: other, parent: team, text: The other plan. }
    - { id: unpicked, parent: team }
    - { id: to-memo, parent: team, shortcutTo: memo }
  picks: { ana@example.com: [team, memo, other, to-memo] }
  policy:
    version: 1
    orgUnits:
      /: { service: on, apiKeys: on, download: allow, permissions: allow, create: allow, update: allow, edit: allow }
matrix:
  access: [picked, sources]
  tools: [list, search, get, read, find, query, download, permissions, update, edit, copy, create]
  states:
    person: { frozen: user, expect: frozen }
    file: { frozen: file, expect: frozen }
steps:
  - { read: memo, user: &ana ana@example.com, expect: allowed }
  - freeze: { file: memo }
  - { read: memo, user: *ana, expect: frozen }
  - { read: to-memo, user: *ana, expect: frozen }
  - { find: plan, user: *ana, shows: [other], hides: [memo] }
  - { pick: memo, user: *ana, expect: frozen }
  - freeze: { file: unpicked }
  - { read: unpicked, user: *ana, expect: not_picked, note: An unpicked id still tells nothing }
  - unfreeze: { file: memo }
  - freeze: { file: team }
  - { read: memo, user: *ana, expect: allowed, note: Freezing a folder does not freeze its files }

  - freeze: { agent: claude }
  - { read: memo, user: *ana, agent: claude, expect: frozen }
  - { read: memo, user: *ana, agent: key, expect: allowed }
  - freeze: { agent: key }
  - { read: memo, user: *ana, agent: key, expect: frozen }
  - unfreeze: { agent: claude }
  - { read: memo, user: *ana, agent: claude, expect: allowed }

  - freeze: { user: *ana }
  - { pick: other, user: *ana, agent: claude, expect: frozen }
  - pause: true
  - { get: memo, user: *ana, agent: claude, expect: frozen }
  - pause: false
  - unfreeze: { user: *ana }
  - { read: memo, user: *ana, agent: claude, expect: allowed }
