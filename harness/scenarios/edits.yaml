# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: An agent corrects its work
description: It changes exactly one match in a file that it made, and the next read shows the change.
tags: [writes]
upstream: rest
world:
  users: [{ email: ana@example.com }]
  files:
    - { id: anas, mimeType: &doc application/vnd.google-apps.document, text: Net 30. }
    - { id: deck, slides: [{ title: Plan }] }
    - { id: keys, text: The key is AKIAQ7ZJ4NW2XK5TRV3B today. }
  picks: { ana@example.com: [anas, deck, keys] }
steps:
  - { create: Report, with: { mime_type: *doc, text: Sales rose. Costs rose. }, as: report }
  - { agentEdit: report, expect: action_disabled, note: Editing is denied by default }
  - policy: { edit: allow }
  - { read: report, contains: Costs rose. }
  - { agentEdit: report, with: { old_text: Costs rose, new_text: Costs fell }, expect: allowed }
  - { read: report, contains: Sales rose. Costs fell. }
  - { agentEdit: report, with: { old_text: Costs rose, new_text: Costs fell }, expect: allowed, note: A retry }
  - { agentEdit: report, with: { old_text: Profit, new_text: Loss }, expect: invalid_arguments }
  - { agentEdit: report, with: { old_text: "s ", new_text: " " }, expect: invalid_arguments, note: Two matches }
  - { agentEdit: report, with: { new_text: The end. }, expect: allowed }
  - { read: report, contains: [Sales rose. Costs fell., The end.] }
  - { agentEdit: report, with: { new_text: AKIAB3VRT5KX2WN4JZ7Q }, expect: sensitive_content }
  - { agentEdit: report, agent: claude, expect: action_disabled, note: Another agent made it }

  - {
      create: Costs,
      with: { mime_type: application/vnd.google-apps.spreadsheet, text: "Item,Cost\nPaper,12" },
      as: costs,
    }
  - { agentEdit: costs, with: { values: [[Ink, "30"], ["=A1", "1"]] }, expect: allowed }
  - { read: costs, contains: [Paper, Ink, "=A1"], lacks: "#N/A", note: What looks like a formula stays text }
  - { agentEdit: costs, expect: invalid_arguments, note: A Sheet takes values }
  - { agentEdit: costs, with: { values: [[AKIAB3VRT5KX2WN4JZ7Q]] }, expect: sensitive_content }

  - { agentEdit: anas, expect: action_disabled }
  - policy: { editFiles: picked }
  - { agentEdit: anas, with: { old_text: "30", new_text: "60" }, expect: allowed }
  - { edit: anas, text: Net 30. }
  - { agentEdit: anas, with: { old_text: "30", new_text: "60" }, expect: allowed, note: Once undone it is no retry }
  - { agentEdit: deck, expect: unsupported_type }
  - { agentEdit: keys, with: { old_text: AKIAQ7, new_text: "-" }, expect: sensitive_content, note: A right guess }
  - { agentEdit: keys, with: { old_text: AKIAB3, new_text: "-" }, expect: sensitive_content, note: A wrong guess }
