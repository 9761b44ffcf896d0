# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: What a person undoes stays undone
description: A repeated rename is made again after a person's own, and an approval ends with its pick or its policy.
tags: [writes, approvals]
world:
  users: [{ email: ana@example.com }]
  files: [{ id: memo, name: Draft }, { id: long, path: long.txt }]
  picks: { ana@example.com: [memo, long] }
steps:
  - { update: memo, with: { name: Final }, expect: allowed }
  - { update: memo, with: { name: Final }, expect: allowed, contains: nothing was written again }
  - { change: memo, to: { name: Not yet } }
  - { update: memo, with: { name: Final }, expect: allowed, contains: Final, lacks: Not yet }
  - { get: memo, contains: Final }
  - { create: Minutes, as: minutes }
  - trash: minutes
  - { create: Minutes, expect: allowed, hides: [minutes], note: A file that has been trashed is made anew }

  - policy: { read: ask }
  - { read: long, expect: approval_required }
  - approval: once
  - { read: long, expect: allowed }
  - unpick: long
  - pick: long
  - { read: long, page: next, expect: approval_required, note: The approval ended with the first pick }
  - { read: long, expect: approval_required }
  - approval: once
  - { read: long, expect: allowed }
  - policy: { pickDays: 30 }
  - { read: long, page: next, expect: approval_required, note: Policy has changed since }
