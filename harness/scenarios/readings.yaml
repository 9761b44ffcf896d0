# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Own checks
description: >-
  Where Google does not document a behaviour, the gateway must hold under each reading. Here canAccessViaGenAi shows
  spam alone, so each of Picket's own checks is all that stands in the way.
tags: [eligibility, readings]
readings:
  - genAi: spam-only
    cse: field
    caa: capability-only
    folderDownload: absent
    folderGenAi: absent
    pages: short
    driveDisabled: authError
    version: content
    userGroups: nested
    resourceKey: link-only
    permissions: writers
    root: readable
    goneUser: badRequest
    folderLabels: denied
  - genAi: spam-only
    cse: type
    irmOwner: restricted
    folderDownload: allowed
    spam: hidden
    pages: empty
    ungranted: appNotAuthorizedToFile
    search: incomplete
    shortcutGrant: target
    revoke: keeps-picks
    comments: readers
    batchOrder: reversed
    hostedDomain: primary
    goneUser: forbidden
    unreadableLabel: shown
matrix:
  tools: [list, get, read]
  states:
    ordinary: { expect: allowed, only: { tools: [list, search, get, read, copy, create] } }
    a reader's Doc:
      only: { roles: [reader], locations: [shared-internal], kinds: [doc], tools: [read, permissions] }
    under a DLP warning: { file: { dlp: warn }, expect: allowed }
    context met: { file: { caa: met }, expect: allowed }
    not shared: { shared: false, expect: no_access, only: { roles: [reader], locations: [shared-internal] } }
    trashed: { file: { trashed: true }, expect: trashed }
    client-side encrypted: { file: { cse: true }, expect: cse }
    restricted for readers: { file: { irm: readers }, expect: irm }
    restricted for writers: { file: { irm: writers }, expect: irm }
    restricted by DLP: { file: { irm: dlp }, expect: irm }
    in a restricted drive:
      { drive: { irm: readers }, expect: irm, only: { roles: [writer], locations: [shared-drive] } }
    context blocked: { file: { caa: blocked }, expect: caa }
    context missing: { file: { caa: missing }, expect: caa }
    spam: { file: { spam: true }, expect: flagged }
    Drive off: { account: { driveDisabled: true }, expect: drive_disabled }
steps:
  - { create: At the top, user: picked@example.com, expect: allowed }
  - { list: all, user: picked@example.com }
