# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Eligibility
description: Each of Google's rules, against every tool in both access modes.
tags: [eligibility]
matrix:
  roles: [owner, writer]
  locations: [my-drive, shared-drive]
  states:
    ordinary: { expect: allowed }
    under a DLP warning: { file: { dlp: warn }, expect: allowed, only: { roles: [owner] } }
    context met: { file: { caa: met }, expect: allowed, only: { roles: [owner] } }
    not shared:
      { shared: false, expect: no_access, only: { roles: [reader], locations: [shared-internal, shared-drive] } }
    deleted: { file: { deleted: true }, expect: no_access, only: { roles: [owner] } }
    trashed: { file: { trashed: true }, expect: trashed }
    in a trashed folder: { folder: { trashed: true }, expect: trashed }
    client-side encrypted: { file: { cse: true }, expect: cse }
    restricted for readers: { file: { irm: readers }, expect: irm }
    restricted for writers: { file: { irm: writers }, expect: irm }
    restricted by DLP: { file: { irm: dlp }, expect: irm }
    in a restricted drive: { drive: { irm: readers }, expect: irm, only: { roles: [writer] } }
    context blocked: { file: { caa: blocked }, expect: caa }
    context missing: { file: { caa: missing }, expect: caa, only: { roles: [owner] } }
    spam: { file: { spam: true }, expect: flagged }
    malware: { file: { malware: true }, expect: flagged }
steps:
  - { list: all, user: picked@example.com, with: { page_size: 30 } }
  - { list: all, user: picked@example.com, with: { order: name, page_size: 100 } }
  - { list: all, user: picked@example.com, with: { order: recent, page_size: 30 } }
  - { list: all, user: sources@example.com, with: { page_size: 30 } }
