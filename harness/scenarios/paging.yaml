# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Cursors
description: A cursor serves one agent and one request, tells nothing, and earns no verdict.
tags: [paging]
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: long, path: long.txt }
    - { id: a-report, name: A report }
    - { id: b-hidden, name: B report, irm: readers }
    - { id: c-report, name: C report }
    - { id: d-report, name: D report, mimeType: text/csv }
    - { id: z-hidden, name: Z report, spam: true }
    - { id: video, mimeType: video/mp4, size: 5000000000 }
    - { id: doc, mimeType: application/vnd.google-apps.document, text: "# Heading" }
    - id: logo
      mimeType: image/png
      base64: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
    - { id: form, mimeType: application/vnd.google-apps.form }
  picks: { ana@example.com: [long, a-report, b-hidden, c-report, d-report, z-hidden, video, doc, logo, form] }
steps:
  - { list: all, with: { page_size: 1, order: name }, hides: [b-hidden, z-hidden] }
  - { list: all, with: { page_size: 2, order: recent }, hides: [b-hidden, z-hidden] }
  - { search: report, with: { page_size: 1 }, shows: [a-report, c-report, d-report], hides: [b-hidden, z-hidden] }
  - { search: report, with: { mime_type: text/csv }, shows: [d-report], hides: [a-report] }
  - { search: report, with: { page_size: 1 }, page: first }
  - { search: other, page: next, expect: invalid_arguments, note: Another query }
  - { search: report, page: next, agent: claude, expect: invalid_arguments, note: Another agent }

  - { read: long, expect: allowed }
  - { read: a-report, page: next, expect: invalid_arguments, note: Another file }
  - restrict: long
  - { read: long, page: next, expect: irm, note: Each page has its own verdict }
  - { change: long, to: { irm: null } }
  - { read: long, page: next, expect: allowed }
  - { read: long, expect: allowed }
  - advance: 1d
  - { read: long, page: next, expect: invalid_arguments, note: A day later }
  - policy: { read: ask }
  - { read: long, expect: approval_required }
  - approval: once
  - { read: long, expect: allowed }
  - { read: long, page: next, expect: allowed, note: One approval covers every page }
  - policy: { read: allow }
  - { read: long, expect: allowed }
  - { edit: long, text: Rewritten. }
  - { read: long, page: next, expect: file_changed }

  - { read: logo, expect: allowed }
  - { download: video, expect: too_large }
  - { download: doc, with: { export_mime_type: text/markdown }, contains: Heading }
  - { download: doc, with: { export_mime_type: image/png }, expect: unsupported_type }
  - { download: a-report, with: { export_mime_type: application/pdf }, expect: invalid_arguments }
  - { download: form, expect: unsupported_type }
