version: 1
orgUnits:
  /: { service: on, apiKeys: on, blockedLabels: [boardOnly] }
  /Finance: { download: ask, create: allow, update: ask, blockedTypes: [text/csv] }
  /Research: { access: sources, accessReason: Literature reviews }
  /Contractors: { service: off }
groups:
  - group: ai-pilot@example.com
    settings: { service: on }
tests:
  - { user: cy@example.com, action: read, file: { source: my-drive }, expect: service_off }
  - { orgUnit: /Finance, file: { source: shared-external }, expect: source_not_approved }
