# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Shortcuts
description: A shortcut approves nothing. Its target is judged by itself, and a refused one is not even named.
tags: [eligibility, shortcuts]
matrix:
  tools: [get, read, download, copy]
  states:
    to an ordinary file: { shortcut: true, expect: allowed }
    to an unpicked file: { shortcut: true, picked: false, expect: not_picked, only: { access: [picked] } }
    to a trashed file: { shortcut: true, file: { trashed: true }, expect: trashed }
    to a restricted file: { shortcut: true, file: { irm: readers }, expect: irm }
    to a deleted file: { shortcut: true, file: { deleted: true }, expect: no_access }
steps:
  - { list: all, user: picked@example.com }
  - { list: all, user: sources@example.com }
