# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: The very next call
description: An allow is never cached. Whatever changes after a read, the next call sees it.
tags: [revocation]
world:
  orgUnits: [/Staff, /Contractors]
  groups: { pilot@example.com: [] }
  users:
    - { email: ana@example.com, orgUnit: /Staff }
    - { email: bo@example.com, admin: true }
  files:
    - { id: plan, text: First draft., owner: bo@example.com, access: { ana@example.com: reader } }
    - { id: doc, mimeType: application/vnd.google-apps.document, text: "# First" }
  picks: { ana@example.com: [plan, doc] }
  policy:
    version: 1
    orgUnits:
      /: { service: on, apiKeys: on }
      /Contractors: { service: off }
    groups: [{ group: pilot@example.com, settings: { service: on } }]
steps:
  - { read: plan, expect: allowed, contains: First draft }
  - { edit: plan, text: Second draft. }
  - { read: plan, expect: allowed, contains: Second draft }
  - { read: doc, expect: allowed }
  - { edit: doc, text: "# Second" }
  - { read: doc, expect: allowed, contains: Second }

  - restrict: plan
  - { read: plan, expect: irm }
  - { change: plan, to: { irm: null, caa: blocked } }
  - { read: plan, expect: caa }
  - { change: plan, to: { caa: null, spam: true } }
  - { read: plan, expect: flagged }
  - { change: plan, to: { spam: null, trashed: true } }
  - { read: plan, expect: trashed }
  - { list: all, shows: [doc], hides: [plan] }
  - restore: plan
  - unshare: plan
  - { read: plan, expect: no_access }
  - share: plan
  - { read: plan, expect: allowed }
  - { change: plan, to: { owner: eve@outside.example } }
  - { read: plan, expect: source_not_approved }
  - { change: plan, to: { owner: bo@example.com } }
  - unpick: plan
  - { read: plan, expect: not_picked }
  - { pick: plan, expect: allowed }
  - { read: plan, expect: allowed }

  - policy: { read: deny }
  - { read: plan, expect: action_disabled }
  - tools: [list, get]
  - policy: { read: null }
  - { move: ana@example.com, to: /Contractors }
  - { read: plan, expect: service_off }
  - { call: drive_read_picked_file, expect: service_off, note: The caller is judged before the arguments }
  - tools: []
  - join: pilot@example.com
  - { read: plan, expect: allowed }
  - tools: [list, search, get, read]
  - pause: true
  - { read: plan, expect: service_off }
  - pause: false

  - account: { driveDisabled: true }
  - { list: all, expect: drive_disabled, note: Never an empty list }
  - account: { driveDisabled: false }
  - { read: plan, agent: claude, expect: allowed }
  - revoke: claude
  - { read: plan, agent: claude, expect: unauthorized }
  - disconnect: google
  - { read: plan, expect: reconnect_required }
  - { list: all, expect: reconnect_required }
  - connect: picked
  - { pick: plan, expect: allowed }
  - { read: plan, expect: allowed }
  - disconnect: picket
  - { read: plan, expect: not_picked }
  - { list: all, expect: reconnect_required }
  - { search: draft, expect: reconnect_required }
  - { pick: plan, expect: reconnect_required }
  - account: { suspended: true }
  - { read: plan, expect: unauthorized }
