import { z } from "zod";
import { readLabels } from "../../records/directory/labels.ts";
import { setPaused } from "../../records/revisions/pause.ts";
import { currentRevision, revisionInForce } from "../../records/revisions/policies.ts";
import { ROLES } from "../../records/roles/admin.ts";
import { tryPattern } from "../../rules/inspection/try-pattern.ts";
import { describeSettings } from "../../rules/policy/describe.ts";
import { editSchema, holderSchema, targetSchema } from "../../rules/policy/edits.ts";
import { clientSchema, sourceSchema } from "../../rules/policy/settings.ts";
import { previewPlan } from "../impact/preview.ts";
import { applyPolicyFile, editsUndone } from "../policy/apply-file.ts";
import { approve } from "../policy/approve.ts";
import { settingsOfPerson, settingsOfRule } from "../policy/effective.ts";
import { changesBetween, listHistory } from "../policy/history.ts";
import { orgUnitTree, policyAsFile, policyOverview } from "../policy/overview.ts";
import { planChange } from "../policy/plan.ts";
import { readApart } from "../policy/read-apart.ts";
import { previewChange, saveChange } from "../policy/save.ts";
import { editorProcedure, router, superAdminProcedure, viewerProcedure } from "../trpc.ts";

const revision = z.int32().min(0);
const note = z.string().trim().max(2000).optional();
const edits = z.array(editSchema).max(10_000);
const approval = z.strictObject({ target: holderSchema, note });

// A token for CI may read, plan and apply the policy file, and nothing else.
const planProcedure = viewerProcedure.meta({ rule: { roles: [...ROLES, "policy_editor"] } });
const applyProcedure = viewerProcedure.meta({ rule: { roles: ["super_admin", "ou_admin", "policy_editor"] } });

export const policy = router({
  settings: viewerProcedure.query(describeSettings),

  labels: viewerProcedure.query(({ ctx }) => readLabels(ctx.services.db)),

  current: viewerProcedure.query(async ({ ctx: { services, admin } }) =>
    policyOverview(services.db, admin, await currentRevision(services.db), services.now()),
  ),

  tree: viewerProcedure.query(async ({ ctx: { services, admin } }) =>
    orgUnitTree(services.db, admin, (await currentRevision(services.db)).policy),
  ),

  rule: viewerProcedure
    .input(z.strictObject({ target: targetSchema, edits: edits.default([]) }))
    .query(({ ctx, input }) => settingsOfRule(ctx.services, ctx.admin, input.target, input.edits)),

  effective: viewerProcedure
    .input(z.strictObject({ userId: z.string().max(200) }))
    .query(({ ctx, input }) => settingsOfPerson(ctx.services, ctx.admin, input.userId)),

  preview: viewerProcedure
    .input(z.strictObject({ baseRevision: revision, edits }))
    .query(({ ctx, input }) => previewChange(ctx.services, ctx.admin, { origin: "console", ...input }, input)),

  save: editorProcedure
    .input(z.strictObject({ baseRevision: revision, edits, note }))
    .mutation(({ ctx, input }) => saveChange(ctx.services, ctx.admin, { origin: "console", ...input }, input)),

  /** The console asks by POST, so the sample travels in no URL. */
  tryPattern: editorProcedure
    .input(z.strictObject({ pattern: z.string().max(2000), sample: z.string().max(20_000) }))
    .query(({ input }) => tryPattern(input.pattern, input.sample)),

  history: viewerProcedure
    .input(z.strictObject({ cursor: revision.nullish(), limit: z.int().min(1).max(100).default(25) }).prefault({}))
    .query(async ({ ctx: { services, admin }, input }) => ({
      inForce: await revisionInForce(services.db),
      ...(await listHistory(services.db, admin, { before: input.cursor ?? undefined, limit: input.limit })),
    })),

  diff: viewerProcedure
    .input(z.strictObject({ from: revision, to: revision }))
    .query(async ({ ctx, input }) => (await changesBetween(ctx.services.db, ctx.admin, input.from, input.to)).worded),

  previewRestore: viewerProcedure
    .input(z.strictObject({ revision, baseRevision: revision.optional() }))
    .query(({ ctx, input }) => previewChange(ctx.services, ctx.admin, { origin: "restore", ...input }, input)),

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

  get: planProcedure.query(async ({ ctx: { services, admin } }) => {
    const current = await currentRevision(services.db);
    return { revision: current.revision, text: await policyAsFile(services.db, admin, current) };
  }),

  plan: planProcedure.input(z.strictObject({ text: z.string() })).query(async ({ ctx: { services, admin }, input }) => {
    const { db } = services;
    const read = await readApart(input.text);
    const plan = await planChange(db, admin, await currentRevision(db), { origin: "file", read }, services.now());
    return { undone: await editsUndone(db, admin, plan), ...(await previewPlan(db, admin, plan)) };
  }),

  applyFile: applyProcedure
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
