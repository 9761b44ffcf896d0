# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Roles, places and kinds
description: A restriction binds every role, wherever the file lives and whatever it is.
tags: [eligibility]
readings: [{ genAi: spam-only }]
matrix:
  roles: [writer, commenter, reader]
  access: [picked]
  tools: [read]
  states:
    ordinary: { expect: allowed, only: { tools: [read, update, copy, create] } }
    restricted for readers: { file: { irm: readers }, expect: irm }
    restricted for writers: { file: { irm: writers }, expect: irm }
    Google's own:
      {
        expect: allowed,
        only: &native { roles: [owner], kinds: [doc, sheet, slides], tools: [search, read, download, copy] },
      }
    Google's own, restricted: { file: { irm: readers }, expect: irm, only: *native }
    Google's own, encrypted: { file: { cse: true }, expect: cse, only: *native }
