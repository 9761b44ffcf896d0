# yaml-language-server: $schema=./scenario.schema.json
name: A picked file is read until it may not be
tags: [starter]

world:
  orgUnits: [/Finance, /Contractors]
  users:
    - { email: ana@example.com, orgUnit: /Finance }
  files:
    - { id: msa, name: Vendor MSA, text: Payment is due in 30 days. }
    - { id: salaries, name: Salaries, text: Nobody picked this. }
    - { id: merger, name: Merger plan, text: Its owner turned off downloads., irm: readers }
  picks:
    ana@example.com: [msa, merger]
  policy: # `run --policy FILE` puts yours in its place
    version: 1
    orgUnits:
      /: { service: on }
      /Contractors: { service: off }

# Every call is also checked for leaks, for requests that Drive should not get, and for its audit row.
steps:
  - { read: msa, expect: allowed, contains: 30 days }
  - { read: salaries, expect: not_picked }
  - { read: merger, expect: irm }
  - { list: all, shows: [msa], hides: [salaries, merger] }

  - trash: msa
  - { read: msa, expect: trashed }

  - restore: msa
  - { move: ana@example.com, to: /Contractors }
  - { read: msa, expect: service_off }
