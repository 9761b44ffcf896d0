# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Finding across files
description: A refused file adds nothing to a find, and only a file that yields a passage counts toward the day's limit.
tags: [inside]
readings: [{ genAi: spam-only }]
world:
  orgUnits: [/Wide]
  users: [{ email: ana@example.com }, { email: bo@example.com, orgUnit: /Wide }]
  files:
    - { id: deals, mimeType: &folder application/vnd.google-apps.folder, access: { bo@example.com: reader } }
    - { id: old, mimeType: *folder, parent: deals }
    - { id: msa, parent: deals, text: Either party may terminate on notice. }
    - { id: lease, parent: old, text: The landlord may terminate in June. }
    - { id: restricted, parent: deals, text: We terminate the merger., irm: readers }
    - { id: unpicked, parent: deals, text: They terminate the pilot. }
    - { id: infected, parent: deals, text: Click to terminate., malware: true }
    - { id: elsewhere, text: Cables terminate in the rack., access: { bo@example.com: reader } }
    - { id: menu, text: Soup and bread. }
    - { id: costs, mimeType: text/csv, text: "Item,Cost\nPaper,12.10\nInk,30.20\n" }
    - { id: disguised, mimeType: application/octet-stream, path: merger.pdf }
  picks: { ana@example.com: [deals, old, msa, lease, restricted, infected, elsewhere, menu, costs, disguised] }
  policy:
    version: 1
    orgUnits:
      /: { service: on, blockedTypes: [application/pdf] }
      /Wide: { access: sources, accessReason: A scenario }
steps:
  - { find: terminate, shows: [msa, lease, elsewhere], hides: [restricted, unpicked, infected, menu] }
  - { find: terminate, with: { folder_id: deals }, shows: [msa, lease], hides: [elsewhere, unpicked] }
  - { find: terminate, user: bo@example.com, shows: [msa, lease, unpicked, elsewhere], hides: [restricted, infected] }
  - { find: terminate, user: bo@example.com, with: { folder_id: old }, shows: [lease], hides: [msa] }
  - {
      find: terminate,
      with: { file_ids: [msa, restricted, unpicked] },
      shows: [msa],
      contains: ["[irm]", "[not_picked]"],
    }
  - { find: terminate, with: { file_ids: [restricted, unpicked] }, expect: irm }
  - { find: soup, shows: [menu], lacks: too many files }
  - { find: merger, hides: [restricted, disguised], lacks: closes in May }
  - { find: merger, with: { file_ids: [disguised] }, expect: type_blocked }
  - { find: terminate, with: { folder_id: msa }, expect: invalid_arguments }
  - trash: msa
  - { find: terminate, hides: [msa], note: Its text is cached by now }
  - restore: msa
  - { query: costs, with: { aggregate: [{ fn: sum, column: cost }] }, expect: allowed, contains: "42.3" }

  - advance: 1d
  - policy: { filesPerDay: 2 }
  - { find: landlord, shows: [lease] }
  - { find: terminate, note: Only one more file may give a passage }
  - { read: menu, expect: rate_limited }
  - { read: lease, expect: allowed }

  - policy: { filesPerDay: null, read: ask }
  - { find: terminate, expect: invalid_arguments }
  - { find: terminate, with: { file_ids: [msa, lease] }, expect: approval_required }
  - approval: once
  - { find: terminate, with: { file_ids: [msa, lease, elsewhere] }, expect: approval_required, note: Other files }
  - { find: terminate, with: { file_ids: [msa, lease] }, expect: allowed, shows: [msa, lease] }
  - { read: msa, expect: approval_required, note: The approval was for the find alone }

  - advance: 1d
  - policy: { read: allow, filesPerDay: 0 }
  - { find: terminate, expect: rate_limited, note: With no file left to open it must not look like no match }
  - policy: { filesPerDay: null }
  - { find: terminate, with: { folder_id: old }, user: bo@example.com, shows: [lease] }
  - trash: lease
  - { find: terminate, with: { folder_id: old }, user: bo@example.com, expect: allowed, contains: no file to search }
