# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: List changes, exceptions and ceilings
description: A change follows its parent, an exception ends at its time, and nothing lifts a ceiling.
tags: [policy]
world:
  orgUnits: [/Finance/Audit, /Contractors]
  groups: { pilot@example.com: [ana@example.com, cy@example.com] }
  users:
    - { email: ana@example.com, orgUnit: /Finance/Audit }
    - { email: bo@example.com, admin: true }
    - { email: cy@example.com, orgUnit: /Contractors }
  sharedDrives:
    [{ id: 0AFin, members: &all { ana@example.com: writer, bo@example.com: writer, cy@example.com: writer } }]
  files:
    - { id: ledger, drive: 0AFin }
    - { id: anas, owner: ana@example.com }
    - { id: bos, owner: bo@example.com, access: { ana@example.com: reader, cy@example.com: reader } }
    - { id: offer, owner: pat@partner.example, access: *all }
  picks: { ana@example.com: [ledger, anas, bos, offer], bo@example.com: [ledger, bos], cy@example.com: [bos] }
  policy:
    version: 1
    orgUnits:
      /: { service: on, apiKeys: on, create: allow, sources: [my-drive, shared-internal, "shared-drive:0AFin"] }
      /Finance/Audit: { sources: { add: ["domain:partner.example"], remove: [my-drive] } }
      /Contractors: { service: off }
    groups: [{ group: pilot@example.com, until: 2027-01-06, settings: { download: allow, permissions: allow } }]
    users:
      - { user: cy@example.com, until: "2027-01-04T17:00:00Z", settings: { service: on, permissions: deny } }
      - { user: ana@example.com, settings: { download: allow } }
    ceilings:
      - { orgUnit: /Finance, settings: { download: deny } }
      - { agent: chatgpt, settings: { create: deny, sources: [my-drive] } }
steps:
  - { list: all, shows: [ledger, bos, offer], hides: [anas] }
  - policy: { sources: [my-drive, shared-internal] }
  - { read: ledger, expect: source_not_approved, note: A drive that is withdrawn above goes below too }
  - { read: offer, expect: allowed }

  - { download: bos, expect: action_disabled, note: Neither her group nor her own rule lifts a ceiling }
  - { tools: [list, search, get, read, permissions, copy, create] }
  - policy: { sources: [my-drive, shared-internal, any-shared-drive] }
  - { read: ledger, user: bo@example.com, agent: claude, expect: allowed }
  - { read: ledger, user: bo@example.com, agent: chatgpt, expect: source_not_approved }
  - { read: bos, user: bo@example.com, agent: chatgpt, expect: allowed }
  - { create: Notes, user: bo@example.com, agent: chatgpt, expect: action_disabled }
  - { tools: [list, search, get, read], user: bo@example.com, agent: chatgpt }
  - { list: all, agent: chatgpt, hides: [ledger, anas, bos, offer], note: A ceiling grants nothing that it lists }
  - { policy: { read: deny }, ceiling: key }
  - { read: bos, agent: key, expect: action_disabled }
  - { policy: { read: null, download: deny }, ceiling: key }

  - { download: bos, user: cy@example.com, agent: claude, expect: allowed }
  - {
      permissions: bos,
      user: cy@example.com,
      agent: claude,
      expect: action_disabled,
      note: A person's rule beats a group's,
    }
  - advance: 28799s
  - { read: bos, user: cy@example.com, expect: allowed }
  - advance: 1s
  - { read: bos, user: cy@example.com, expect: service_off, note: The rule ends at its time }
  - { permissions: anas, expect: source_not_approved }
  - advance: 31h
  - { permissions: anas, expect: action_disabled, note: A date means its first moment }

  - { policy: { keyDays: 2 }, person: ana@example.com }
  - { get: bos, agent: key, expect: allowed }
  - advance: 1d
  - { get: bos, agent: key, expect: agent_not_approved, note: keyDays reaches a key that exists }
  - { get: bos, agent: claude, expect: allowed }
