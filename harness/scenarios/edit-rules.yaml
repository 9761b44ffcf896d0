# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Edit and destinations against each rule
description: An edit passes every rule that a read and a write do.
tags: [eligibility, policy, writes]
world:
  users: [{ email: admin@example.com }]
  policy:
    version: 1
    orgUnits:
      /: { service: on, apiKeys: on, create: allow, update: allow, edit: allow, editFiles: picked }
matrix:
  tools: [edit]
  access: [picked, sources]
  states:
    ordinary: { expect: allowed, only: { kinds: [text, doc, sheet] } }
    through a shortcut: { shortcut: true, expect: allowed }
    service off: { settings: { service: off }, expect: service_off }
    keys off: { settings: { apiKeys: off }, agent: key, expect: agent_not_approved }
    outside the network: { settings: { networks: [203.0.113.0/24] }, expect: context_blocked }
    editing denied: { settings: { edit: deny }, expect: action_disabled }
    reading denied: { settings: { read: deny }, expect: action_disabled }
    not its own file: { settings: { editFiles: own }, expect: action_disabled }
    no calls left: { settings: { callsPerMinute: 0 }, expect: rate_limited }
    not picked: { picked: false, expect: not_picked }
    pick expired: { settings: { pickDays: 1 }, before: [advance: 1d], expect: pick_expired }
    grant ended at Google: { before: [disconnect: google], expect: reconnect_required }
    Drive off: { account: { driveDisabled: true }, expect: drive_disabled }
    deleted: { file: { deleted: true }, expect: no_access }
    a reader's:
      { expect: no_access, settings: { writeTo: any }, only: { roles: [reader], locations: [shared-internal] } }
    trashed: { file: { trashed: true }, expect: trashed }
    encrypted: { file: { cse: true }, expect: cse }
    restricted: { file: { irm: readers }, expect: irm }
    context blocked: { file: { caa: blocked }, expect: caa }
    spam: { file: { spam: true }, expect: flagged }
    source not approved: { settings: { sources: [shared-internal] }, expect: source_not_approved }
    blocked label: { settings: { blockedLabels: [secret] }, file: { labels: [secret] }, expect: label_blocked }
    blocked type: { settings: { blockedTypes: [text/plain] }, expect: type_blocked }
    no canDownload: { file: { omit: [capabilities/canDownload] }, expect: unverifiable }
    open to anyone:
      folder: { access: { anyone: reader } }
      expect: destination_not_approved
      only: { tools: [update, edit, copy, create] }
    holds a secret: { file: { text: The key is AKIAQ7ZJ4NW2XK5TRV3B. }, expect: sensitive_content }
    asks first: { settings: { edit: ask }, expect: approval_required }
    asked and denied: { settings: { edit: ask }, approval: deny, expect: approval_denied }
    asked and allowed: { settings: { edit: ask }, approval: once, expect: allowed }
