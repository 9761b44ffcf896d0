# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Sources, labels and types
description: Each of a policy's rules about files, against every tool in both access modes.
tags: [policy]
matrix:
  states:
    drive not approved:
      {
        settings: { sources: [my-drive, "shared-drive:0AOther"] },
        expect: source_not_approved,
        only: { roles: [writer], locations: [shared-drive] },
      }
    outside owner:
      settings: { sources: [my-drive, shared-internal, "domain:side.example"] }
      expect: source_not_approved
      only: { roles: [writer], locations: [shared-external], tools: [list, search, get, read, create] }
    approved domain:
      {
        settings: { sources: ["domain:outside.example"] },
        expect: allowed,
        only: { roles: [reader], locations: [shared-external], tools: [list, read] },
      }
    colleague's file:
      settings: { sources: [my-drive, shared-external, any-shared-drive] }
      expect: source_not_approved
      only: { roles: [reader], locations: [shared-internal], tools: [search, read] }
    own file: { settings: { sources: [shared-internal] }, expect: source_not_approved, only: { tools: [search, read] } }
    blocked label: { settings: { blockedLabels: [secret] }, file: { labels: [public, secret] }, expect: label_blocked }
    another label:
      {
        settings: { blockedLabels: [secret] },
        file: { labels: [public] },
        expect: allowed,
        only: { tools: [list, read] },
      }
    blocked type: { settings: { blockedTypes: [text/csv] }, file: { mimeType: text/csv }, expect: type_blocked }
    blocked family:
      { settings: { blockedTypes: [text/*] }, expect: type_blocked, only: { tools: [list, read, create] } }
    labels hidden: { settings: { blockedLabels: [secret] }, file: { labelsHidden: true }, expect: unverifiable }
    labels hidden, and none blocked: { file: { labelsHidden: true }, expect: allowed, only: { tools: [read] } }
    no canDownload: { file: { omit: [capabilities/canDownload] }, expect: unverifiable, only: { tools: [list, read] } }
    no canDownload, and context blocked:
      { file: { caa: blocked, omit: [capabilities/canDownload] }, expect: caa, only: { tools: [read] } }
    no canAccessViaGenAi:
      { file: { omit: [capabilities/canAccessViaGenAi] }, expect: unverifiable, only: { tools: [list, read] } }
    no trash flag: { file: { omit: [trashed] }, expect: unverifiable, only: { tools: [read] } }
    no owner:
      {
        file: { omit: [owners] },
        expect: unverifiable,
        only: { roles: [reader], locations: [shared-internal], tools: [search, read] },
      }
