# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Limits
description: Calls in a minute, and distinct files in a day.
tags: [policy, limits]
world:
  users: [{ email: ana@example.com }, { email: bo@example.com }]
  files: [{ id: one }, { id: two }, { id: three }]
  picks: { ana@example.com: [one, two, three] }
  policy: { version: 1, orgUnits: { /: { service: on, download: allow, callsPerMinute: 6, filesPerDay: 2 } } }
steps:
  - { read: one, expect: allowed }
  - { download: two, expect: allowed }
  - { read: three, expect: rate_limited }
  - { read: one, expect: allowed, note: A file counts once a day }
  - { get: three, expect: allowed, note: Metadata is not content }
  - { list: all, shows: [three] }
  - { get: one, agent: cursor, expect: rate_limited, note: A user's agents share the minute's calls }
  - { list: all, user: bo@example.com, expect: allowed }
  - advance: 1m
  - { get: one, expect: allowed }
  - { read: three, expect: rate_limited }
  - advance: 1d
  - { read: three, expect: allowed }
