# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Who can see what an agent writes
description: Each audience against each value of writeTo, by every tool that writes.
tags: [writes, policy]
world:
  domain: example.com
  domains: [example.org]
  users: [{ email: ana@example.com }, { email: bo@example.com }, { email: cy@example.org }]
  groups:
    staff@example.com: [bo@example.com, cy@example.org]
    project@example.com: [bo@example.com, guests@example.com]
    guests@example.com: [pat@partner.example]
  sharedDrives:
    - { id: 0AOurs, members: { ana@example.com: writer, staff@example.com: reader } }
    - { id: 0AJoint, members: { ana@example.com: writer, pat@partner.example: reader } }
    - { id: 0AAlone, members: { ana@example.com: organizer } }
  files:
    - { id: mine, mimeType: &folder application/vnd.google-apps.folder }
    - { id: mine-file, parent: mine }
    - { id: colleague, mimeType: *folder, access: { bo@example.com: reader } }
    - { id: colleague-file, parent: colleague }
    - { id: second-domain, mimeType: *folder, access: { cy@example.org: reader } }
    - { id: second-domain-file, parent: second-domain }
    - { id: company, mimeType: *folder, access: { example.com: reader } }
    - { id: company-file, parent: company }
    - { id: group, mimeType: *folder, access: { staff@example.com: reader } }
    - { id: group-file, parent: group }
    - { id: our-drive, mimeType: *folder, drive: 0AOurs }
    - { id: our-drive-file, parent: our-drive }
    - { id: link, mimeType: *folder, access: { anyone: reader } }
    - { id: link-file, parent: link }
    - { id: guest, mimeType: *folder, access: { pat@partner.example: reader } }
    - { id: guest-file, parent: guest }
    - { id: partner, mimeType: *folder, access: { partner.example: reader } }
    - { id: partner-file, parent: partner }
    - { id: nested-guest, mimeType: *folder, access: { project@example.com: reader } }
    - { id: nested-guest-file, parent: nested-guest }
    - { id: joint-drive, mimeType: *folder, drive: 0AJoint }
    - { id: joint-drive-file, parent: joint-drive }
    - { id: outsiders, mimeType: *folder, owner: pat@partner.example, access: { ana@example.com: writer } }
    - { id: outsiders-file, parent: outsiders }
    - {
        id: unknown,
        mimeType: *folder,
        owner: bo@example.com,
        access: { ana@example.com: writer },
        sharingLocked: true,
      }
    - { id: unknown-file, parent: unknown, sharingLocked: true }
    - { id: unknown-in-drive, drive: 0AOurs, sharingLocked: true }
    - { id: alone-in-drive, drive: 0AAlone }
  picks:
    ana@example.com:
      [
        mine,
        mine-file,
        colleague,
        colleague-file,
        second-domain,
        second-domain-file,
        company,
        company-file,
        group,
        group-file,
        our-drive,
        our-drive-file,
        link,
        link-file,
        guest,
        guest-file,
        partner,
        partner-file,
        nested-guest,
        nested-guest-file,
        joint-drive,
        joint-drive-file,
        outsiders,
        outsiders-file,
        unknown,
        unknown-file,
        unknown-in-drive,
        alone-in-drive,
      ]
  policy:
    version: 1
    orgUnits:
      /:
        {
          service: on,
          sources: [my-drive, shared-internal, shared-external, any-shared-drive],
          create: allow,
          update: allow,
          edit: allow,
          editFiles: picked,
        }
steps:
  - { create: Notes, with: { folder_id: mine }, expect: allowed }
  - { update: mine-file, expect: allowed }
  - { agentEdit: mine-file, expect: allowed }
  - { copy: mine-file, with: { folder_id: mine }, expect: allowed }
  - { create: Notes, with: { folder_id: colleague }, expect: allowed }
  - { update: colleague-file, expect: allowed }
  - { agentEdit: colleague-file, expect: allowed }
  - { copy: colleague-file, with: { folder_id: colleague }, expect: allowed }
  - { create: Notes, with: { folder_id: second-domain }, expect: allowed }
  - { update: second-domain-file, expect: allowed }
  - { agentEdit: second-domain-file, expect: allowed }
  - { copy: second-domain-file, with: { folder_id: second-domain }, expect: allowed }
  - { create: Notes, with: { folder_id: company }, expect: allowed }
  - { update: company-file, expect: allowed }
  - { agentEdit: company-file, expect: allowed }
  - { copy: company-file, with: { folder_id: company }, expect: allowed }
  - { create: Notes, with: { folder_id: group }, expect: allowed }
  - { update: group-file, expect: allowed }
  - { agentEdit: group-file, expect: allowed }
  - { copy: group-file, with: { folder_id: group }, expect: allowed }
  - { create: Notes, with: { folder_id: our-drive }, expect: allowed }
  - { update: our-drive-file, expect: allowed }
  - { agentEdit: our-drive-file, expect: allowed }
  - { copy: our-drive-file, with: { folder_id: our-drive }, expect: allowed }
  - { create: Notes, with: { folder_id: link }, expect: destination_not_approved }
  - { update: link-file, expect: destination_not_approved }
  - { agentEdit: link-file, expect: destination_not_approved }
  - { copy: link-file, with: { folder_id: link }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: guest }, expect: destination_not_approved }
  - { update: guest-file, expect: destination_not_approved }
  - { agentEdit: guest-file, expect: destination_not_approved }
  - { copy: guest-file, with: { folder_id: guest }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: partner }, expect: destination_not_approved }
  - { update: partner-file, expect: destination_not_approved }
  - { agentEdit: partner-file, expect: destination_not_approved }
  - { copy: partner-file, with: { folder_id: partner }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: nested-guest }, expect: destination_not_approved }
  - { update: nested-guest-file, expect: destination_not_approved }
  - { agentEdit: nested-guest-file, expect: destination_not_approved }
  - { copy: nested-guest-file, with: { folder_id: nested-guest }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: joint-drive }, expect: destination_not_approved }
  - { update: joint-drive-file, expect: destination_not_approved }
  - { agentEdit: joint-drive-file, expect: destination_not_approved }
  - { copy: joint-drive-file, with: { folder_id: joint-drive }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: outsiders }, expect: destination_not_approved }
  - { update: outsiders-file, expect: destination_not_approved }
  - { agentEdit: outsiders-file, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: unknown }, expect: destination_not_approved }
  - { update: unknown-file, expect: destination_not_approved }
  - { agentEdit: unknown-file, expect: destination_not_approved }
  - { update: unknown-in-drive, expect: destination_not_approved }

  - advance: 10m
  - policy: { writeTo: private }
  - { create: Top, expect: allowed }
  - { update: mine-file, with: { name: Private }, expect: allowed }
  - { update: colleague-file, with: { name: Private }, expect: destination_not_approved }
  - { update: second-domain-file, with: { name: Private }, expect: destination_not_approved }
  - { update: company-file, with: { name: Private }, expect: destination_not_approved }
  - { update: group-file, with: { name: Private }, expect: destination_not_approved }
  - { update: our-drive-file, with: { name: Private }, expect: destination_not_approved }
  - { update: alone-in-drive, with: { name: Private }, expect: destination_not_approved }
  - { update: link-file, with: { name: Private }, expect: destination_not_approved }
  - { create: Notes, with: { folder_id: colleague }, expect: destination_not_approved }
  - { agentEdit: colleague-file, expect: destination_not_approved }
  - { copy: colleague-file, with: { folder_id: colleague }, expect: destination_not_approved }

  - policy: { writeTo: any }
  - { create: Open, with: { folder_id: link }, expect: allowed }
  - { create: Open, with: { folder_id: guest }, expect: allowed }
  - { create: Open, with: { folder_id: partner }, expect: allowed }
  - { create: Open, with: { folder_id: nested-guest }, expect: allowed }
  - { create: Open, with: { folder_id: joint-drive }, expect: allowed }
  - { create: Open, with: { folder_id: outsiders }, expect: allowed }
  - { create: Open, with: { folder_id: unknown }, expect: allowed }
  - drive: { on: directory, status: 403, reason: dailyLimitExceeded }
  - { update: group-file, with: { name: Open }, expect: allowed, note: Who is in the group decides nothing }
  - policy: { writeTo: internal }
  - { update: group-file, with: { name: Shut }, expect: upstream_unavailable, note: Who is in the group decides }
  - drive: ok

  - policy: { writeTo: null, create: ask }
  - {
      create: Late,
      with: { folder_id: link },
      expect: destination_not_approved,
      note: Nobody is asked about what would be refused,
    }
  - { create: Late, with: { folder_id: mine }, expect: approval_required }
  - approval: once
  - { change: mine, to: { access: { anyone: reader } } }
  - {
      create: Late,
      with: { folder_id: mine },
      expect: destination_not_approved,
      note: Sharing is judged at the moment of the write,
    }
