# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Callers
description: Each rule about the caller and the pick, against every tool in both access modes.
tags: [policy, picks]
matrix:
  states:
    service off: { settings: { service: off }, expect: service_off }
    keys off: { settings: { apiKeys: off }, agent: key, expect: agent_not_approved }
    client not listed: { settings: { agents: [claude] }, agent: cursor, expect: agent_not_approved }
    outside the network: { settings: { networks: [203.0.113.0/24] }, address: 203.0.114.1, expect: context_blocked }
    address unknown:
      { settings: { networks: [203.0.113.0/24] }, expect: context_blocked, only: { tools: [list, read] } }
    inside the network:
      { settings: { networks: [203.0.113.0/24] }, address: 203.0.113.255, expect: allowed, only: { tools: [read] } }
    actions denied:
      settings: { read: deny, download: deny, permissions: deny, update: deny, create: deny }
      expect: action_disabled
      only: { tools: [search, read, download, permissions, update, copy, create] }
    only reading denied: { settings: { read: deny }, expect: action_disabled, only: { tools: [copy] } }
    no action needed: { settings: { read: deny }, expect: allowed, only: { tools: [list, get] } }
    no calls left: { settings: { callsPerMinute: 0 }, expect: rate_limited }
    no files left: { settings: { filesPerDay: 0 }, expect: rate_limited, only: { tools: [read, download] } }
    no picks left: { settings: { maxPicks: 0 }, expect: rate_limited, only: { tools: [copy, create] } }
    not picked: { picked: false, expect: not_picked, only: { access: [picked] } }
    not picked, and no pick needed:
      {
        picked: false,
        expect: allowed,
        only: { access: [sources], tools: [list, search, get, read, download, permissions] },
      }
    not picked, and a write:
      { picked: false, expect: not_picked, only: { access: [sources], tools: [update, copy, create] } }
    pick expired: { settings: { pickDays: 1 }, before: [advance: 1d], expect: pick_expired, only: { access: [picked] } }
    pick expired, and no pick needed:
      settings: { pickDays: 1 }
      expect: allowed
      only: { access: [sources], tools: [list, search, get, read, download, permissions] }
    pick expired, and a write:
      { settings: { pickDays: 1 }, expect: pick_expired, only: { access: [sources], tools: [update, copy, create] } }
    grant ended at Google: { before: [disconnect: google], expect: reconnect_required }
    Drive off: { account: { driveDisabled: true }, expect: drive_disabled }
    asks first:
      {
        settings: &ask { read: ask, download: ask, permissions: ask, update: ask, create: ask },
        expect: approval_required,
      }
    asked and denied: { settings: *ask, approval: deny, expect: approval_denied }
    asked and allowed:
      {
        settings: *ask,
        approval: once,
        expect: allowed,
        only: { tools: [read, download, permissions, update, copy, create] },
      }
steps:
  - { call: drive_read_file, user: picked@example.com, with: { file_id: anything }, expect: action_disabled }
  - { call: drive_get_file, user: picked@example.com, with: { file_id: anything }, expect: action_disabled }
  - { call: drive_get_picked_file, user: sources@example.com, with: { file_id: anything }, expect: action_disabled }
  - { call: drive_list_recent_files, user: picked@example.com, expect: action_disabled }
  - { call: drive_read_picked_file, user: sources@example.com, with: { file_id: anything }, expect: action_disabled }
  - { call: drive_list_picked_files, user: sources@example.com, expect: action_disabled }
