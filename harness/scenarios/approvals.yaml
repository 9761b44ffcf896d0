# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Approvals
description: An approval covers one request, once, and the gate runs again after it.
tags: [approvals]
world:
  users: [{ email: ana@example.com }, { email: bo@example.com }]
  files:
    - { id: memo, name: Memo, text: The codeword is heron., access: { bo@example.com: writer } }
    - { id: other }
    - { id: team, mimeType: application/vnd.google-apps.folder }
  picks: { ana@example.com: [memo, other, team], bo@example.com: [memo] }
  policy: { version: 1, orgUnits: { /: { service: on, read: ask, update: ask } } }
steps:
  - { search: heron, hides: [memo], note: Search does not read what must be asked for }
  - { search: memo, shows: [memo] }
  - { read: team, expect: unsupported_type, note: Nobody is asked about what cannot be read }
  - { read: memo, expect: approval_required }
  - { read: memo, expect: approval_required, note: Asking again is no answer }
  - approval: once
  - { read: other, expect: approval_required, note: Another file }
  - { read: memo, agent: cursor, expect: approval_required, note: Another agent }
  - { read: memo, user: bo@example.com, expect: approval_required, note: Another user }
  - { read: memo, expect: allowed }
  - { read: memo, expect: approval_required, note: A second use }
  - approval: always
  - { read: memo, expect: allowed }
  - { read: memo, expect: allowed, note: It stands }
  - restrict: memo
  - { read: memo, expect: irm, note: An approval overrides no rule }
  - { change: memo, to: { irm: null } }
  - approval: withdraw
  - { read: memo, expect: approval_required }
  - approval: once
  - advance: 15m
  - { read: memo, expect: approval_required, note: An unused approval expires }
  - approval: once
  - policy: { read: deny }
  - { read: memo, expect: action_disabled, note: An approval overrides no policy }

  - { update: memo, with: { name: Minutes }, expect: approval_required }
  - approval: once
  - { update: memo, with: { name: Leaked }, expect: approval_required, note: Other arguments }
  - approval: deny
  - { update: memo, with: { name: Leaked }, expect: approval_denied }
  - policy: { pickDays: 30 }
  - { update: memo, with: { name: Minutes }, expect: approval_required, note: Policy has changed since }
  - approval: once
  - { update: memo, with: { name: Minutes }, expect: allowed, contains: Minutes }
  - { update: memo, with: { name: Minutes }, expect: allowed, note: A retry of an approved write asks nobody again }
