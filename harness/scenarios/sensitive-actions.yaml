# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: What is done about a sensitive value
description: Each action, from the very next call; guesses through search; what agents write; what cannot be inspected.
tags: [content]
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: deploy, text: The key is AKIAQ7ZJ4NW2XK5TRV3B until March. }
    - { id: refund, text: Refund card 5555 5555 5555 4444 in 2027. }
    - { id: named, name: Card 4111 1111 1111 1111 dispute }
    - { id: plain, text: Order 4444 has shipped. }
    - { id: runbook, text: "Open postgres://app:swordfish@db.example.com before the migration." }
    - { id: memo, mimeType: application/vnd.google-apps.document, text: Net 30. }
    - { id: titled, name: Key AKIAQ7ZJ4NW2XK5TRV3B, mimeType: application/vnd.google-apps.document, text: Net 30. }
    - { id: long, path: long.txt }
    - {
        id: pixel,
        mimeType: image/png,
        base64: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==,
      }
    - id: letter
      name: "Offer\U000E0068\U000E0069"
      owner: pat@partner.example
      access: { ana@example.com: reader }
      text: "Dear Ana,\U000E0073\U000E0065\U000E006E\U000E0064 see below. 👩‍👩‍👧 می‌خواهم"
  picks: { ana@example.com: [deploy, refund, named, plain, runbook, memo, titled, long, pixel, letter] }
steps:
  - { search: swordfish, hides: [runbook], note: Search confirms no guess at a password in a file that nobody has read }
  - { search: migration, shows: [runbook] }
  - { read: deploy, contains: ["[redacted: aws_key]", until March], note: Secrets are redacted by default }
  - { read: refund, contains: 5555 5555 5555 4444, note: Cards are only counted by default }
  - { download: refund, expect: allowed }
  - { download: titled, expect: sensitive_content, note: An export has the file's name in it }
  - { search: "4444", shows: [refund, plain] }

  - policy: { paymentData: redact }
  - { read: refund, lacks: "4444", note: A tightened rule holds for cached text }
  - { search: "4444", shows: [plain], hides: [refund], note: Search confirms no guess }
  - { search: "4111", hides: [named] }
  - { get: named, contains: "Card [redacted: card] dispute" }
  - { search: AKIAQ7ZJ4NW2XK5TRV3B, hides: [deploy] }
  - { search: "2027", shows: [refund], note: Digits outside the value are still found }
  - drive: { on: drive.files.media, status: 403, reason: dailyLimitExceeded }
  - { edit: plain, text: Order 4444 has arrived. }
  - { search: arrived, expect: upstream_unavailable, note: An outage does not pass for no match }
  - drive: ok
  - policy: { paymentData: block, secrets: allow }
  - { read: refund, expect: sensitive_content }
  - { search: "4444", hides: [refund] }
  - { read: deploy, contains: AKIAQ7ZJ4NW2XK5TRV3B }
  - { download: deploy, expect: allowed }

  - { read: long, expect: allowed }
  - policy: { patterns: [{ name: lines, pattern: "(?i)clause 499", action: block }] }
  - { read: long, page: next, expect: sensitive_content, note: A tightened rule holds for an open cursor }
  - policy: { patterns: null, secrets: null, paymentData: null }

  - { create: Notes, with: { text: Use AKIAB3VRT5KX2WN4JZ7Q. }, expect: sensitive_content }
  - { create: AKIAB3VRT5KX2WN4JZ7Q, expect: sensitive_content }
  - { update: plain, with: { description: AKIAB3VRT5KX2WN4JZ7Q }, expect: sensitive_content }
  - { update: plain, with: { name: AKIAB3VRT5KX2WN4JZ7Q }, expect: sensitive_content }
  - { copy: plain, with: { name: AKIAB3VRT5KX2WN4JZ7Q }, expect: sensitive_content }
  - { copy: titled, note: The name that a copy inherits is not the agent's own }
  - { create: Notes, with: { text: Card 4242 4242 4242 4242. }, expect: allowed }
  - policy: { create: ask }
  - { create: Notes, with: { text: Use AKIAB3VRT5KX2WN4JZ7Q. }, expect: sensitive_content, note: Nobody is asked first }

  - { read: pixel, expect: allowed }
  - drive: { on: drive.files.export, skip: 1, status: 403, reason: dailyLimitExceeded }
  - { download: memo, expect: upstream_unavailable, note: An outage does not pass for a file that cannot be inspected }
  - drive: ok
  - policy: { uninspected: block }
  - { read: pixel, expect: sensitive_content }
  - { download: pixel, expect: sensitive_content }
  - { download: plain, expect: allowed }

  - read: letter
    contains: ["Dear Ana, see below. 👩‍👩‍👧 می‌خواهم", '"external":true']
    lacks: ["\U000E0073", "\U000E0068"]
    note: Invisible instructions go, and emoji and Persian stay whole
  - { list: all, shows: [letter], lacks: "\U000E0068" }
