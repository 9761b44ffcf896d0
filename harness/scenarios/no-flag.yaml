# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: A Drive that never sends canAccessViaGenAi
description: Spam could not be told from the rest, so nothing is released.
tags: [eligibility, readings]
readings: [{ genAi: absent }]
matrix:
  tools: [search, get, read]
  states:
    ordinary: { expect: unverifiable }
    spam: { file: { spam: true }, expect: unverifiable }
    restricted: { file: { irm: readers }, expect: irm }
