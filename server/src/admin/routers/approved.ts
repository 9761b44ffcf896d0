import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { parseFileLink } from "../../google/file-link.ts";
import { agentNames } from "../../records/agents/names.ts";
import { revisionInForce } from "../../records/revisions/policies.ts";
import { labelDrive, sourceNames } from "../../records/sources/names.ts";
import { approvedWhere } from "../approved/approved.ts";
import { dismissRefused, listRefused } from "../approved/refused.ts";
import { label } from "../inputs.ts";
import { editorProcedure, router, viewerProcedure } from "../trpc.ts";

const KINDS = {
  sources: { kind: "source", names: sourceNames },
  agents: { kind: "client", names: agentNames },
} as const;

/** Sources and agents are approved and asked for alike. Approving one is a policy change: see the policy router. */
function procedures(setting: keyof typeof KINDS) {
  const { kind, names } = KINDS[setting];
  return {
    list: viewerProcedure.query(async ({ ctx: { services, admin } }) => {
      const [revision, approved, { refused, more }] = await Promise.all([
        revisionInForce(services.db),
        approvedWhere(services, admin, setting),
        listRefused(services, admin, kind),
      ]);
      const labelOf = await names(
        services.db,
        [...approved, ...refused].map(({ entry }) => entry),
      );
      return {
        revision,
        approved: approved.map((row) => ({ ...row, label: labelOf(row.entry) })),
        requests: refused.map((row) => ({ ...row, label: labelOf(row.entry) })),
        /** Only the most wanted are listed. */
        moreRequests: more,
      };
    }),

    dismiss: editorProcedure
      .input(z.strictObject({ entry: z.string().max(2000) }))
      .mutation(({ ctx: { services, admin }, input }) => dismissRefused(services, admin, kind, input.entry)),
  };
}

/** The id of a shared drive, from its link, its id or its entry. A link to a file or to a folder in it is no use. */
function driveIdOf(link: string): string {
  const { id = "" } = parseFileLink(link.replace(/^shared-drive:/, "")) ?? {};
  const isLink = link.includes("/");
  if (/^[\w-]+$/.test(id) && (!isLink || (link.includes("/folders/") && id.startsWith("0A")))) return id;
  throw new TRPCError({
    code: "BAD_REQUEST",
    message:
      "That is not a shared drive's link. Open the drive itself, not a file or folder in it, and copy the address: its id starts with 0A.",
  });
}

export const sources = router({
  ...procedures("sources"),

  label: editorProcedure
    .input(z.strictObject({ link: z.string().trim().max(2000), label }))
    .mutation(async ({ ctx: { services, admin }, input }) => {
      const driveId = driveIdOf(input.link);
      await labelDrive(services, admin, driveId, input.label);
      return { entry: `shared-drive:${driveId}`, label: input.label };
    }),
});

export const agents = router(procedures("agents"));
