# yaml-language-server: $schema=../../schemas/scenario.schema.json
name: Outages
description: An outage is reported as one. It is never a refusal, an empty list or a sign-in problem.
tags: [faults]
world:
  users: [{ email: ana@example.com }]
  files: [{ id: plan }, { id: unread }]
  picks: { ana@example.com: [plan, unread] }
steps:
  - { read: plan, expect: allowed }
  - drive: down
  - { read: plan, expect: upstream_unavailable, note: Text that was just read is not served without a verdict }
  - drive: out-of-quota
  - { list: all, expect: upstream_unavailable }
  - { search: plan, expect: upstream_unavailable }
  - { get: plan, expect: upstream_unavailable }
  - { download: plan, expect: upstream_unavailable }
  - { permissions: plan, expect: upstream_unavailable }
  - { update: plan, expect: upstream_unavailable }
  - { copy: plan, expect: upstream_unavailable }
  - { create: Notes, expect: upstream_unavailable }
  - drive: { on: drive.files.media, status: 403, reason: dailyLimitExceeded }
  - { read: unread, expect: upstream_unavailable }
  - drive: { reason: userRateLimitExceeded, times: 1 }
  - { get: plan, expect: allowed, note: A rate limit is retried }

  - drive: { on: drive.files.media, status: 403, reason: cannotDownloadFile }
  - { read: unread, expect: caa, note: Drive refuses content that its metadata allowed }
  - drive: { on: drive.files.media, status: 404 }
  - { read: unread, expect: no_access }
  - drive: { on: drive.permissions.list, status: 403, reason: insufficientFilePermissions }
  - { permissions: plan, expect: no_access }
  - drive: { on: drive.files.create, status: 500 }
  - { create: Doubtful, expect: upstream_unavailable, contains: may or may not have happened }
  - drive: { on: drive.files.export }
  - { create: Doubtful, expect: upstream_unavailable, note: A write that may have happened is not sent again }
  - drive: { on: oauth.token, reason: temporarily_unavailable }
  - advance: 2h
  - { get: plan, expect: upstream_unavailable, note: A token that cannot be renewed just now has not ended }
  - drive: { on: directory, status: 403, reason: dailyLimitExceeded }
  - advance: 25h
  - { get: plan, expect: upstream_unavailable, note: A stale directory gives no policy }
  - advance: 1m
  - drive: ok
  - { read: unread, expect: allowed }
