# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: An edit that metadata does not show yet
description: Drive exports an open Doc's edits at once, and changes its version only minutes later.
tags: [revocation]
upstream: rest
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: doc, mimeType: application/vnd.google-apps.document, text: Net 30., metadataLag: true }
    - { id: sheet, sheets: [{ name: Terms, rows: [[Term, Days], [Net, thirty]] }], metadataLag: true }
  picks: { ana@example.com: [doc, sheet] }
steps:
  - { read: doc, contains: Net 30. }
  - { read: sheet, contains: thirty }
  - { edit: doc, text: Net 60. }
  - { change: sheet, to: { sheets: [{ name: Terms, rows: [[Term, Days], [Net, sixty]] }] } }
  - { read: doc, expect: allowed, note: For ten seconds either text may come }
  - advance: 11s
  - { read: doc, contains: Net 60., lacks: Net 30. }
  - { read: sheet, contains: sixty, lacks: thirty }
