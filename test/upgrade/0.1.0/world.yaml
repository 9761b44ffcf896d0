domain: example.com
orgUnits: [/Finance, /Finance/Payroll, /Research, /Contractors]
groups:
  ai-pilot@example.com: [eli@example.com]
users:
  - { email: ana@example.com, admin: true }
  - { email: bo@example.com, orgUnit: /Finance/Payroll }
  - { email: cy@example.com, orgUnit: /Contractors }
  - { email: dee@example.com, orgUnit: /Research }
  - { email: eli@example.com, orgUnit: /Contractors }
  - { email: fay@example.com, orgUnit: /Finance }
files:
  - { id: msa, name: Vendor MSA, owner: bo@example.com, text: Payment is due in 30 days. }
  - { id: budget, name: Budget, owner: bo@example.com, text: Travel is frozen. }
  - { id: rates, name: Rates, owner: bo@example.com, text: The day rate is 900. }
  - { id: salaries, name: Salaries, owner: bo@example.com, text: Nobody picked this. }
  - { id: merger, name: Merger plan, owner: bo@example.com, text: Downloads are off., irm: readers }
  - { id: draft, name: Old draft, owner: bo@example.com, text: Thrown away., trashed: true }
  - { id: board, name: Board minutes, owner: bo@example.com, text: Labelled., labels: [boardOnly] }
  - { id: dump, name: Dump, owner: bo@example.com, mimeType: text/csv, text: "a,b" }
  - { id: offer, name: Offer, owner: pat@partner.example, access: { bo@example.com: reader }, text: From outside. }
  - { id: paper, name: Paper, owner: dee@example.com, text: The effect is small. }
  - { id: plan, name: Plan, owner: eli@example.com, text: Ship it. }
picks:
  bo@example.com: [msa, budget, rates, merger, draft, board, dump, offer]
  eli@example.com: [plan]
