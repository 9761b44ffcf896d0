# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Labels and their choices
description: A policy blocks a whole label or one choice, and a label that a person may not read releases nothing.
tags: [policy]
readings:
  - { unreadableLabel: absent, folderLabels: denied }
  - { unreadableLabel: shown, folderLabels: allowed }
world:
  users: [{ email: ana@example.com }, { email: bo@example.com }]
  labels:
    - id: class
      name: Classification
      fields: [{ id: level, choices: [{ id: open, name: Public }, { id: closed, name: Confidential }] }]
    - { id: hold, name: Legal hold, readers: [bo@example.com] }
  files:
    - { id: team, mimeType: application/vnd.google-apps.folder, access: { bo@example.com: reader } }
    - { id: flyer, parent: team, labels: [class.level.open] }
    - { id: merger, parent: team, labels: [class.level.closed] }
    - { id: evidence, parent: team, labels: [hold] }
    - { id: plain, parent: team }
    - { id: to-plain, parent: team, shortcutTo: plain }
  picks: { ana@example.com: &all [team, flyer, merger, evidence, plain, to-plain], bo@example.com: *all }
steps:
  - policy: { blockedLabels: ["Classification: Confidential"] }
  - { read: merger, expect: label_blocked }
  - { read: flyer, expect: allowed, note: Another choice of the same label }
  - { read: to-plain, expect: allowed, note: A shortcut carries no label }
  - { list: team, shows: [flyer, plain], hides: [merger] }
  - policy: { blockedLabels: [class] }
  - { list: team, shows: [plain], hides: [flyer, merger] }

  - policy: { blockedLabels: [hold] }
  - { read: evidence, user: bo@example.com, expect: label_blocked }
  - { read: plain, user: bo@example.com, expect: allowed }
  - { read: plain, expect: unverifiable, note: "Ana may not read the label, so any file of hers might carry it" }
  - { list: all, shows: [team], hides: [evidence, plain] }
