# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: A value in the passage that a comment quotes
description: Only Drive's REST API gives the passage.
tags: [content]
upstream: rest
world:
  users: [{ email: ana@example.com }]
  files:
    - id: doc
      mimeType: application/vnd.google-apps.document
      text: Ledger.
      comments: [{ text: Why?, about: Card 4111 1111 1111 1111 }]
  picks: { ana@example.com: [doc] }
steps:
  - policy: { paymentData: redact }
  - { read: doc, expect: allowed }
  - { download: doc, expect: sensitive_content }
  - policy: { paymentData: block }
  - { read: doc, expect: sensitive_content }
