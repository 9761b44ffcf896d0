import { z } from "zod";
import { personInScope, storedSettings } from "../../records/people/person.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { setPaused } from "../../records/revisions/pause.ts";
import { currentRevision } from "../../records/revisions/policies.ts";
import { tryPattern } from "../../rules/inspection/try-pattern.ts";
import { describeSettings } from "../../rules/policy/describe.ts";
import { applyEdits, editSchema, targetSchema } from "../../rules/policy/edits.ts";
import { named } from "../../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { rulesFor } from "../../rules/policy/resolve.ts";
import { clientSchema, sourceSchema } from "../../rules/policy/settings.ts";
import { effectiveSettings, ruleSettings } from "../impact/effective.ts";
import { previewPlan } from "../impact/preview.ts";
import { applyPolicyFile, editsUndone } from "../policy/apply-file.ts";
import { approve } from "../policy/approve.ts";
import { changesBetween, listHistory } from "../policy/history.ts";
import { orgUnitTree, policyAsFile, policyOverview } from "../policy/overview.ts";
import { planChange } from "../policy/plan.ts";
import { readApart } from "../policy/read-apart.ts";
import { meanwhile, saveChange } from "../policy/save.ts";
import { requireTarget } from "../policy/scope.ts";
import { editorProcedure, router, superAdminProcedure, viewerProcedure } from "../trpc.ts";

const revision = z.int32().min(0);
const note = z.string().trim().max(2000).optional();
const edits = z.array(editSchema).max(10_000);
const approval = z.strictObject({ target: targetSchema, note, acceptLosses: z.boolean().optional() });

export const policy = router({
  settings: viewerProcedure.query(describeSettings),

  current: viewerProcedure.query(async ({ ctx: { services, admin } }) =>
    policyOverview(services.db, admin, await currentRevision(services.db)),
  ),

  tree: viewerProcedure.query(async ({ ctx: { services, admin } }) =>
    orgUnitTree(services.db, admin, (await currentRevision(services.db)).policy),
  ),

  /** One OU's or group's settings, as they would be with a draft's edits. */
  rule: viewerProcedure
    .input(z.strictObject({ target: targetSchema, edits: edits.default([]) }))
    .query(async ({ ctx: { services, admin }, input }) => {
      const { target } = input;
      const current = await currentRevision(services.db);
      const targets = [target, ...input.edits.flatMap((edit) => (edit.kind === "setting" ? edit.target : []))];
      const names = await loadNames(services.db, [...refsOf(current.policy), ...targets]);
      for (const each of targets) requireTarget(admin, each, names);
      const drafted = applyEdits(current.policy, input.edits, (each) => named(names, each).name);
      const chain = (target.kind === "orgUnit" && names.orgUnit.get(target.id)?.chain) || [ROOT_ORG_UNIT];
      return {
        revision: current.revision,
        target: named(names, target),
        settings: ruleSettings(drafted, current.policy, target, chain, names),
      };
    }),

  /** One person's settings. Null while their OU is unknown, when no policy applies and no call succeeds. */
  effective: viewerProcedure
    .input(z.strictObject({ userId: z.string().max(200) }))
    .query(async ({ ctx: { services, admin }, input }) => {
      const stored = await storedSettings(services, (await personInScope(services.db, admin, input.userId)).id);
      if (!stored) return null;
      const names = await loadNames(services.db, rulesFor(stored.policy, stored.placement));
      return effectiveSettings(stored.policy, stored.placement, names);
    }),

  preview: viewerProcedure
    .input(z.strictObject({ baseRevision: revision, edits }))
    .query(async ({ ctx: { services, admin }, input }) => {
      const { db } = services;
      const plan = await planChange(db, admin, await currentRevision(db), { origin: "console", edits: input.edits });
      return {
        meanwhile: await meanwhile(db, admin, input.baseRevision, plan),
        ...(await previewPlan(services, plan)),
      };
    }),

  save: editorProcedure
    .input(z.strictObject({ baseRevision: revision, edits, note }))
    .mutation(({ ctx, input }) =>
      saveChange(ctx.services, ctx.admin, { origin: "console", edits: input.edits }, input),
    ),

  /** The console asks by POST, so the sample travels in no URL. */
  tryPattern: editorProcedure
    .input(z.strictObject({ pattern: z.string().max(2000), sample: z.string().max(20_000) }))
    .query(({ input }) => tryPattern(input.pattern, input.sample)),

  history: viewerProcedure
    .input(z.strictObject({ cursor: revision.nullish(), limit: z.int().min(1).max(100).default(25) }).prefault({}))
    .query(({ ctx, input }) =>
      listHistory(ctx.services.db, ctx.admin, { before: input.cursor ?? undefined, limit: input.limit }),
    ),

  diff: viewerProcedure
    .input(z.strictObject({ from: revision, to: revision }))
    .query(async ({ ctx, input }) => (await changesBetween(ctx.services.db, ctx.admin, input.from, input.to)).worded),

  previewRestore: viewerProcedure
    .input(z.strictObject({ revision }))
    .query(async ({ ctx: { services, admin }, input }) => {
      const base = await currentRevision(services.db);
      return previewPlan(services, await planChange(services.db, admin, base, { origin: "restore", ...input }));
    }),

  restore: editorProcedure
    .input(z.strictObject({ revision, baseRevision: revision, note }))
    .mutation(({ ctx, input }) =>
      saveChange(ctx.services, ctx.admin, { origin: "restore", revision: input.revision }, input),
    ),

  pause: superAdminProcedure.meta({ urgent: true }).mutation(async ({ ctx }) => ({
    changed: await setPaused(ctx.services, ctx.admin.actor, true),
  })),

  resume: superAdminProcedure.mutation(async ({ ctx }) => ({
    changed: await setPaused(ctx.services, ctx.admin.actor, false),
  })),

  get: viewerProcedure.query(async ({ ctx: { services, admin } }) => {
    const current = await currentRevision(services.db);
    return { revision: current.revision, text: await policyAsFile(services.db, admin, current) };
  }),

  plan: viewerProcedure
    .input(z.strictObject({ text: z.string() }))
    .query(async ({ ctx: { services, admin }, input }) => {
      const { db } = services;
      const read = await readApart(input.text);
      const plan = await planChange(db, admin, await currentRevision(db), { origin: "file", read });
      return { undone: await editsUndone(db, admin, plan), ...(await previewPlan(services, plan)) };
    }),

  applyFile: editorProcedure
    .input(z.strictObject({ text: z.string(), note, overwrite: z.boolean().optional() }))
    .mutation(({ ctx: { services, admin }, input: { text, ...options } }) =>
      applyPolicyFile(services, { ...options, source: text, author: admin.actor, scope: admin }),
    ),

  approve: editorProcedure
    .input(
      z.discriminatedUnion("kind", [
        approval.extend({ kind: z.literal("source"), value: sourceSchema }),
        approval.extend({ kind: z.literal("client"), value: clientSchema }),
      ]),
    )
    .mutation(({ ctx, input: { kind, value, ...rest } }) =>
      approve(ctx.services, ctx.admin, { ...rest, key: kind === "source" ? "sources" : "agents", entry: value }),
    ),
});
