# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: A blocked type under another name
description: A file is judged by what its bytes turn out to be, as well as by the type that Drive gives.
tags: [policy]
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: generic, name: Scan, mimeType: application/octet-stream, path: merger.pdf }
    - { id: as-text, name: Notes.txt, mimeType: text/plain, path: merger.pdf }
    - id: picture
      mimeType: application/octet-stream
      base64: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
    - { id: doc, mimeType: application/vnd.google-apps.document, text: The merger closes in May. }
  picks: { ana@example.com: [generic, as-text, picture, doc] }
steps:
  - { read: generic, expect: allowed, contains: closes in May }
  - policy: { blockedTypes: [application/pdf, image/*] }
  - { read: generic, expect: type_blocked, lacks: closes in May, note: Its text is cached by now }
  - { download: generic, expect: type_blocked }
  - { read: as-text, expect: type_blocked, lacks: closes in May }
  - { download: as-text, expect: type_blocked }
  - { read: picture, expect: type_blocked }
  - { download: picture, expect: type_blocked }
  - { get: generic, expect: allowed, note: Its metadata passes }
  - { read: doc, expect: allowed }
