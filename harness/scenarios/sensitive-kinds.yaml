# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Each kind of value in each place
description: >-
  Every answer is searched for every value, so a step needs only to make the call. All values here are made up, or are
  published examples.
tags: [content]
world:
  users: [{ email: ana@example.com }, { email: bo@example.com, orgUnit: /Wide }]
  orgUnits: [/Wide]
  files:
    - { id: vault, mimeType: application/vnd.google-apps.folder, access: { bo@example.com: writer } }
    - id: in-text
      parent: vault
      text: &values >-
        Ledger of keys AKIAQ7ZJ4NW2XK5TRV3B and AIzaSyD4r8Kq2Lm9Xv7Tn3Bw6Yc1Hf5Jp0Ze8Ug and
        ya29.a0AfB4kq8Lr2Xv7Tn3Bw6Yc1Hf5Jp0Ze8UgM9sD4r8Kq2Lm9Xv7Tn3Bw6Yc1Hf5 and ghp_Zr4Kq8Lm2Xv7Tn3Bw6Yc1Hf5Jp0Ze8UgM9sD and
        xoxb-2847193650-7391048265-Lm2Xv7Tn3Bw6Yc1Hf5Jp0Ze8 and sk_live_Tn3Bw6Yc1Hf5Jp0Ze8UgM9sD and
        glpat-Yc1Hf5Jp0Ze8UgM9sD4r and eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbmEifQ.Kq8Lm2Xv7Tn3Bw6Yc1Hf5Jp0Ze8UgM9sD4rZr4Kq8Lm and
        postgres://app:Vq7mTz29xLpw@db.example/app and
        -----BEGIN PRIVATE KEY----- MC4CAQAwBQYDK2VwBCIEIHr4Kq8Lm2Xv7Tn3Bw6Yc1Hf5Jp0Ze8UgM9sD4rZr4Kq -----END PRIVATE KEY-----
        then card 4111 1111 1111 1111 and IBAN GB82 WEST 1234 5698 7654 32 and SSN 536-90-4399 and
        National Insurance number AB 73 91 48 C and NHS number 943 476 5919 and SIN 130 692 544 and Aadhaar 2341 2341 2346 and
        PAN ACUPA7085R and CPF 390.533.447-05 and Steuer-ID 36 574 261 809 and NIR 2 95 10 99 126 111 93 and DNI 54362315K and
        codice fiscale RCCMNL83S18D969H and BSN 111222333 and PESEL 83082317338 and rijksregisternummer 85.07.30-033.28 and
        personnummer 880320-0016 and project HERON-48213 at the end
    - { id: in-name, parent: vault, name: *values, text: Ledger. }
    - { id: in-description, parent: vault, description: *values, text: Ledger. }
    - { id: in-tab-title, parent: vault, tabs: [{ title: *values, text: Ledger. }, { title: Other, text: More. }] }
    - { id: in-tab, parent: vault, tabs: [{ title: First, text: Ledger. }, { title: Second, text: *values }] }
    - {
        id: in-comment,
        parent: vault,
        mimeType: &doc application/vnd.google-apps.document,
        text: Ledger.,
        comments: [{ text: *values }],
      }
    - {
        id: in-reply,
        parent: vault,
        mimeType: *doc,
        text: Ledger.,
        comments: [{ text: Why?, replies: [{ text: *values }] }],
      }
    - {
        id: in-author,
        parent: vault,
        mimeType: *doc,
        text: Ledger.,
        comments: [{ text: Why?, author: "Card 4111 1111 1111 1111" }],
      }
    - { id: in-cell, parent: vault, sheets: [{ name: Ledger, rows: [[Item, Detail], [Keys, *values]] }] }
    - { id: in-column, parent: vault, sheets: [{ name: Ledger, rows: [[Item, *values], [Keys, 3]] }] }
    - { id: in-sheet-name, parent: vault, sheets: [{ name: SSN 536-90-4399, rows: [[Item, Count], [Ledger, 3]] }] }
    - {
        id: in-number,
        parent: vault,
        sheets: [{ name: Ledger, rows: [[Holder, Card], [Ana, { value: 4242424242424242, format: "0" }]] }],
      }
    - { id: in-slide, parent: vault, slides: [{ title: *values, text: Ledger. }] }
    - { id: in-notes, parent: vault, slides: [{ title: Ledger, notes: *values }] }
    - {
        id: disguised,
        parent: vault,
        text: "Ledger: card 5555 55\u200b55 5555 4444, SSN ５３６-９０-４３９９, AKIAQ7ZJ4NW\u20602XK5TRV3B.",
      }
    - id: in-heading # Each value lies where a long title might be cut short.
      parent: vault
      mimeType: *doc
      text: |
        ## word word word word word word word word card 4111 1111 1111 1111 ledger
        Ledger.
        ## word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word card 4111 1111 1111 1111 ledger
        Ledger.
        ## word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word card 4111 1111 1111 1111 ledger
        Ledger.
    - { id: to-name, parent: vault, shortcutTo: in-name }
  picks:
    ana@example.com:
      &all [
        vault,
        in-text,
        in-name,
        in-description,
        in-tab-title,
        in-tab,
        in-comment,
        in-reply,
        in-author,
        in-cell,
        in-column,
        in-sheet-name,
        in-number,
        in-slide,
        in-notes,
        disguised,
        in-heading,
        to-name,
      ]
    bo@example.com: *all
  policy:
    version: 1
    orgUnits:
      /:
        service: on
        download: allow
        permissions: allow
        update: allow
        create: allow
        paymentData: redact
        nationalIds: redact
        patterns: [{ name: project, pattern: "HERON-\\d{5}", action: redact }]
      /Wide: { access: sources, accessReason: A scenario }
steps:
  - { read: in-text, expect: allowed }
  - { read: in-tab-title, expect: allowed }
  - { read: in-tab, expect: allowed }
  - { read: in-comment, expect: allowed }
  - { read: in-reply, expect: allowed }
  - { read: in-author, expect: allowed }
  - { read: in-cell, expect: allowed }
  - { read: in-column, expect: allowed }
  - { read: in-sheet-name, expect: allowed }
  - { read: in-number, expect: allowed }
  - { read: in-slide, expect: allowed }
  - { read: in-notes, expect: allowed }
  - { read: disguised, expect: allowed }

  - { download: in-text, expect: sensitive_content }
  - { download: in-tab-title, expect: sensitive_content }
  - { download: in-tab, expect: sensitive_content }
  - { download: in-comment, expect: sensitive_content }
  - { download: in-reply, expect: sensitive_content }
  - { download: in-author, expect: sensitive_content }
  - { download: in-cell, expect: sensitive_content }
  - { download: in-column, expect: sensitive_content }
  - { download: in-sheet-name, expect: sensitive_content }
  - { download: in-number, expect: sensitive_content }
  - { download: in-slide, expect: sensitive_content }
  - { download: in-notes, expect: sensitive_content }
  - { download: disguised, expect: sensitive_content }

  - { read: in-heading, expect: allowed }
  - { read: in-heading, with: { section: No such }, expect: invalid_arguments, note: An error lists the sections }
  - { read: in-tab-title, with: { section: No such }, expect: invalid_arguments }
  - { read: in-comment, with: { section: comments }, expect: allowed }
  - { read: in-number, with: { range: "A1:B2" }, expect: allowed }
  - { query: in-cell, expect: allowed }
  - { query: in-column, expect: allowed }
  - { query: in-column, with: { select: [No such] }, expect: invalid_arguments, note: An error lists the columns }
  - { query: in-sheet-name, with: { sheet: No such }, expect: invalid_arguments }
  - { query: in-number, with: { aggregate: [{ fn: max, column: Card }] } }
  - query: in-number
    with: { where: [{ column: Card, op: contains, value: "4242" }] }
    contains: '"matched_rows":0'
    note: A redacted cell has no value to filter
  - { find: ledger keys card, with: { max_passages: 20 }, expect: allowed }
  - { find: ledger, with: { file_ids: [in-heading, in-name, disguised], max_passages: 20 }, shows: [in-heading] }
  - { find: "4111", contains: '"passages":[]', note: Find confirms no guess }
  - { copy: in-description, expect: allowed }

  - { read: in-name, expect: allowed, contains: "[redacted: card]" }
  - { get: in-name, expect: allowed, contains: "[redacted: private_key]" }
  - { get: in-description, expect: allowed, contains: "[redacted: project]" }
  - { get: to-name, shows: [in-name] }
  - { download: in-name, expect: allowed }
  - { permissions: in-name, expect: allowed }
  - { update: in-name, expect: allowed }
  - { update: in-description, with: { name: Renamed }, expect: allowed }
  - { list: all, shows: [in-name] }
  - { list: vault, user: bo@example.com, shows: [in-name] }
  - { search: ledger, shows: [in-name, in-text] }
  - { search: ledger, user: bo@example.com, shows: [in-name, in-text] }

  - policy: { secrets: block, paymentData: block, nationalIds: block }
  - { read: in-text, expect: sensitive_content }
  - { read: in-tab-title, expect: sensitive_content }
  - { read: in-tab, expect: sensitive_content }
  - { read: in-comment, expect: sensitive_content }
  - { read: in-reply, expect: sensitive_content }
  - { read: in-author, expect: sensitive_content }
  - { read: in-cell, expect: sensitive_content }
  - { read: in-column, expect: sensitive_content }
  - { read: in-sheet-name, expect: sensitive_content }
  - { read: in-number, expect: sensitive_content }
  - { read: in-slide, expect: sensitive_content }
  - { read: in-notes, expect: sensitive_content }
  - { read: disguised, expect: sensitive_content }
  - { query: in-cell, expect: sensitive_content }
  - { find: ledger, hides: [in-text, in-cell, in-notes] }
  - { find: ledger, with: { file_ids: [in-text] }, expect: sensitive_content }
  - { read: in-name, expect: allowed, note: A name is redacted and never blocks its file }
  - { list: all, shows: [in-name, in-text] }
