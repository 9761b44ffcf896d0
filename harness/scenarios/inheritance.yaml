# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Inheritance
description: Settings come down the OU tree one by one, the first group wins, and blocked lists add up.
tags: [policy]
world:
  orgUnits: [/Sales/East, /Salesforce]
  groups:
    first@example.com: [inner@example.com]
    inner@example.com: [both@example.com]
    second@example.com: [both@example.com, second-only@example.com]
  users:
    - { email: top@example.com }
    - { email: east@example.com, orgUnit: /Sales/East }
    - { email: force@example.com, orgUnit: /Salesforce }
    - { email: both@example.com, orgUnit: /Sales }
    - { email: second-only@example.com, orgUnit: /Sales }
  files:
    - { id: plain, access: &all { example.com: reader } }
    - { id: secret, labels: [secret], access: *all }
    - { id: legal, labels: [legal], access: *all }
  picks:
    east@example.com: [plain, secret, legal]
    force@example.com: [plain, legal]
    both@example.com: [plain, legal]
    second-only@example.com: [plain]
  policy:
    version: 1
    orgUnits:
      /: { service: on, blockedLabels: [secret] }
      /Sales: { download: allow, blockedLabels: [legal] }
      /Sales/East: { permissions: allow, blockedLabels: [] }
    groups:
      - { group: first@example.com, settings: { download: ask } }
      - { group: second@example.com, settings: { download: deny, permissions: allow } }
steps:
  - { download: plain, user: east@example.com, expect: allowed }
  - { read: secret, user: east@example.com, expect: label_blocked }
  - { read: legal, user: east@example.com, expect: label_blocked }
  - { download: plain, user: force@example.com, expect: action_disabled, note: /Salesforce is not under /Sales }
  - { read: legal, user: force@example.com, expect: allowed }
  - { download: plain, user: both@example.com, expect: approval_required }
  - { permissions: plain, user: both@example.com, expect: allowed }
  - { read: legal, user: both@example.com, expect: label_blocked }
  - { download: plain, user: second-only@example.com, expect: action_disabled }
  - { leave: inner@example.com, user: both@example.com }
  - { download: plain, user: both@example.com, expect: action_disabled }
