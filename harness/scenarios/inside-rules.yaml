# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Find and query against each rule
description: Working inside a file passes the same gate as reading it.
tags: [eligibility, policy, inside]
matrix:
  kinds: [sheet]
  tools: [find, query]
  states:
    ordinary: { expect: allowed }
    each kind: { expect: allowed, only: { kinds: [text, doc, slides], access: [picked] } }
    through a shortcut: { shortcut: true, expect: allowed }
    service off: { settings: { service: off }, expect: service_off }
    keys off: { settings: { apiKeys: off }, agent: key, expect: agent_not_approved }
    outside the network: { settings: { networks: [203.0.113.0/24] }, expect: context_blocked }
    reading denied: { settings: { read: deny }, expect: action_disabled }
    no files left: { settings: { filesPerDay: 0 }, expect: rate_limited }
    not picked: { picked: false, expect: not_picked, only: { access: [picked] } }
    pick expired: { settings: { pickDays: 1 }, before: [advance: 1d], expect: pick_expired, only: { access: [picked] } }
    grant ended at Google: { before: [disconnect: google], expect: reconnect_required }
    Drive off: { account: { driveDisabled: true }, expect: drive_disabled }
    deleted: { file: { deleted: true }, expect: no_access }
    trashed: { file: { trashed: true }, expect: trashed }
    encrypted: { file: { cse: true }, expect: cse }
    restricted: { file: { irm: readers }, expect: irm }
    restricted behind a shortcut: { file: { irm: readers }, shortcut: true, expect: irm }
    context blocked: { file: { caa: blocked }, expect: caa }
    spam: { file: { spam: true }, expect: flagged }
    source not approved: { settings: { sources: [shared-internal] }, expect: source_not_approved }
    blocked label: { settings: { blockedLabels: [secret] }, file: { labels: [secret] }, expect: label_blocked }
    blocked type: { settings: { blockedTypes: [application/vnd.google-apps.spreadsheet] }, expect: type_blocked }
    no canDownload: { file: { omit: [capabilities/canDownload] }, expect: unverifiable }
    blocked value:
      settings: { paymentData: block }
      file: { mimeType: text/csv, text: "Item,Card\nPaper,4111 1111 1111 1111" }
      expect: sensitive_content
      only: { tools: [read, find, query, download] }
    asks first: { settings: { read: ask }, expect: approval_required }
    asked and denied: { settings: { read: ask }, approval: deny, expect: approval_denied }
    asked and allowed: { settings: { read: ask }, approval: once, expect: allowed }
