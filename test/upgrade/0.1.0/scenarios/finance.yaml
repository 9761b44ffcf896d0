name: Finance's rules hold
world: ../world.yaml
steps:
  - { read: msa, user: bo@example.com, expect: allowed, contains: 30 days }
  - { read: salaries, user: bo@example.com, expect: not_picked }
  - { read: merger, user: bo@example.com, expect: irm }
  - { read: board, user: bo@example.com, expect: label_blocked }
  - { read: dump, user: bo@example.com, expect: type_blocked }
  - { download: msa, user: bo@example.com, expect: approval_required }
  - { list: all, user: bo@example.com, shows: [msa, budget], hides: [salaries, merger, offer] }
  - { read: paper, user: dee@example.com, expect: allowed }
  - { read: plan, user: eli@example.com, expect: allowed }
  - { move: bo@example.com, to: /Contractors }
  - { read: msa, user: bo@example.com, expect: service_off }
