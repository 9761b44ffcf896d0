# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Scans and pictures
description: A page with no text comes as a picture, unless pictures are blocked or must be inspected.
tags: [content]
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: scan, path: scan.pdf }
    - { id: half, path: half-scan.pdf }
    - { id: folder, mimeType: application/vnd.google-apps.folder }
    - { id: long, path: long.txt }
    - id: pixel
      mimeType: image/png
      base64: &png iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
    - {
        id: archive,
        mimeType: application/x-example,
        base64: f0VMRgIBAQAAAAAAAAAAAPWxZSJKWLeR32rx2DA+Yc3Eu4bD0cQnEDw0TEGJ6y8e,
      }
  picks: { ana@example.com: [scan, half, folder, long, pixel, archive] }
steps:
  - { read: scan, expect: allowed, contains: "[image/jpeg]" }
  - { read: half, expect: allowed, contains: [signed page, "[image/jpeg]"] }
  - { download: archive, expect: allowed }
  - { query: pixel, expect: unsupported_type }
  - { read: folder, expect: unsupported_type, contains: This is a folder }
  - { download: folder, expect: unsupported_type, contains: This is a folder }
  - { query: folder, expect: unsupported_type, contains: passing its id as folder_id }
  - { find: signed, with: { file_ids: [half, pixel, folder] }, shows: [half], contains: [no_text, This is a folder] }
  - { read: long, expect: allowed }
  - { change: long, to: { mimeType: image/png, base64: *png } }
  - { read: long, page: next, expect: file_changed }

  - policy: { uninspected: block }
  - { read: scan, expect: sensitive_content }
  - { read: half, expect: allowed, contains: signed page, lacks: "[image/jpeg]" }
  - { download: half, expect: sensitive_content }
  - { download: archive, expect: sensitive_content }
  - policy: { uninspected: null, blockedTypes: [image/*] }
  - { read: scan, expect: no_text }
  - { read: half, expect: allowed, lacks: "[image/jpeg]" }

  - advance: 1d
  - policy: { blockedTypes: null, filesPerDay: 1 }
  - { read: pixel, expect: allowed }
  - { read: half, expect: rate_limited, note: A picture counts toward the day's files }
