# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Writes
description: Where a copy may go, whose pick it becomes, and that a repeated request writes once.
tags: [writes]
agents:
  intern: { sees: assigned }
world:
  users: [{ email: ana@example.com }, { email: bo@example.com }]
  sharedDrives: [{ id: 0AFin, members: { ana@example.com: writer } }]
  files:
    - { id: private, mimeType: &folder application/vnd.google-apps.folder }
    - { id: shared, mimeType: *folder, access: { bo@example.com: reader } }
    - { id: theirs, mimeType: *folder, owner: bo@example.com, access: { ana@example.com: writer } }
    - { id: ledgers, mimeType: *folder, drive: 0AFin }
    - { id: archive, mimeType: *folder, drive: 0AFin }
    - { id: note }
    - { id: agenda, parent: shared }
    - { id: ledger, parent: ledgers }
    - { id: rules, owner: bo@example.com, access: { ana@example.com: reader } }
    - { id: to-note, shortcutTo: note }
    - { id: to-shortcut, shortcutTo: to-note }
  picks:
    { ana@example.com: [private, shared, theirs, ledgers, archive, note, agenda, ledger, rules, to-note, to-shortcut] }
steps:
  - { copy: note, with: { folder_id: private }, expect: allowed }
  - { copy: note, with: { folder_id: shared }, expect: source_not_approved }
  - { copy: note, with: { folder_id: theirs }, expect: source_not_approved }
  - { copy: agenda, with: { folder_id: shared }, expect: allowed }
  - { copy: ledger, expect: source_not_approved, note: Out of its shared drive }
  - { copy: note, with: { folder_id: ledgers }, expect: source_not_approved }
  - { copy: ledger, with: { folder_id: archive }, expect: source_not_approved }
  - { copy: private, expect: unsupported_type }
  - { copy: note, with: { folder_id: agenda }, expect: invalid_arguments }
  - { copy: to-shortcut, expect: unsupported_type }

  - { create: Draft, agent: intern, with: { text: Mine. }, as: draft, expect: allowed }
  - { read: draft, agent: intern, expect: allowed, contains: Mine. }
  - { create: Draft, agent: intern, with: { text: Mine. }, shows: [draft], note: The same request gives the same file }
  - advance: 10m
  - { create: Draft, agent: intern, with: { text: Mine. }, hides: [draft], note: Ten minutes later it is a new one }
  - { create: Top, with: { folder_id: root }, expect: allowed }
  - { update: note, with: { name: First }, expect: allowed }
  - { update: note, with: { name: Second }, expect: allowed }
  - { update: note, with: { name: First }, contains: First, note: Renaming back is a new write }
  - { update: rules, expect: no_access, contains: role }
  - { share: rules, role: writer }
  - { update: rules, expect: allowed, note: A write that Drive refused may be tried again }

  - advance: 89d
  - { copy: note, as: late, expect: allowed }
  - { read: late, expect: allowed }
  - advance: 1d
  - { read: late, expect: pick_expired, note: A copy does not renew its original's pick }

  - policy: { sources: [shared-internal] }
  - { create: Elsewhere, expect: source_not_approved }
  - { policy: { sources: null, blockedTypes: [text/csv], create: ask } }
  - {
      create: Table,
      with: { mime_type: text/csv },
      expect: type_blocked,
      note: Nobody is asked about what would be refused,
    }
