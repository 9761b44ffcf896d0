# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Picks
description: What a pick reaches, for which agent, and for how long.
tags: [picks]
agents:
  intern: { sees: assigned }
  partner: { client: https://partner.example/client.json }
world:
  users: [{ email: ana@example.com }, { email: bo@example.com }]
  files:
    - { id: brief, text: A brief., access: { bo@example.com: reader } }
    - { id: budget, text: A budget. }
    - { id: spare, text: A spare. }
    - { id: team, mimeType: application/vnd.google-apps.folder }
    - { id: inside, text: Picked too., parent: team }
    - { id: beside, text: Not picked., parent: team }
    - { id: sealed, text: Restricted., irm: readers }
    - { id: foreign, text: From outside., owner: eve@outside.example, access: { ana@example.com: reader } }
    - { id: linked, text: By link., owner: bo@example.com, access: { anyone: reader }, resourceKey: 0-key }
  picks: { ana@example.com: [brief, budget, team, inside, linked] }
  policy: { version: 1, orgUnits: { /: { service: on, apiKeys: on, download: allow, pickDays: 30, maxPicks: 6 } } }
steps:
  - { read: brief, user: bo@example.com, expect: not_picked, note: One person's pick is not another's }
  - { read: "https://drive.google.com/file/d/brief/view", expect: allowed }
  - { call: drive_read_picked_file, with: { file_id: no-such-file }, expect: not_picked }
  - { read: "https://elsewhere.example/file/d/brief/view", expect: invalid_arguments }
  - { read: "https://drive.google.com/drive/my-drive", expect: invalid_arguments }
  - { call: drive_delete_file, expect: invalid_arguments }
  - { read: linked, expect: allowed }
  - { get: team, expect: allowed }
  - { read: team, expect: unsupported_type, contains: This is a folder }
  - { download: team, expect: unsupported_type, contains: This is a folder }
  - { list: team, shows: [inside], hides: [beside] }
  - { list: brief, expect: invalid_arguments }
  - { read: beside, expect: not_picked, note: Picking a folder does not pick what is in it }

  - { pick: sealed, expect: irm }
  - { read: sealed, expect: not_picked }
  - { pick: foreign, expect: source_not_approved }
  - { pick: spare, expect: allowed }
  - { pick: beside, expect: rate_limited, note: One more than maxPicks }

  - { read: brief, agent: intern, expect: not_picked }
  - { pick: brief, agent: intern, expect: allowed }
  - { read: brief, agent: intern, expect: allowed }
  - { list: all, agent: intern, shows: [brief], hides: [budget] }
  - { search: budget, agent: intern, hides: [budget] }

  - { read: brief, agent: partner, expect: agent_not_approved }
  - policy: { agents: [https://partner.example/client.json] }
  - { read: brief, agent: partner, expect: allowed }
  - { read: brief, agent: claude, expect: agent_not_approved }
  - policy: { agents: any }
  - { read: brief, agent: claude, expect: allowed }

  - advance: 29d
  - { read: budget, expect: allowed }
  - { pick: brief, expect: allowed }
  - advance: 1d
  - { read: budget, expect: pick_expired }
  - { list: all, shows: [brief], hides: [budget] }
  - { pick: budget, expect: allowed }
  - { read: budget, expect: allowed, note: Picking it again renews it }

  - policy: { access: sources, accessReason: Research }
  - { read: beside, expect: reconnect_required, note: Wider access needs the user's own consent }
  - connect: sources
  - { read: beside, expect: allowed }
  - { read: beside, agent: intern, expect: not_picked, note: An agent with assigned picks stays in picked access }
  - { tools: null, agent: intern }
  - policy: { access: picked }
  - { read: beside, expect: not_picked }
