import { and, desc, eq, or, sql, users } from "@picket/db";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { fileRefSchema } from "../../google/file-link.ts";
import { withinScope } from "../../records/roles/admin.ts";
import { OPERATION_KEYS, type ToolIdentity, toolNamed } from "../../rules/decision/operations.ts";
import { explain as explainCall } from "../impact/explain.ts";
import { router, viewerProcedure } from "../trpc.ts";

const toolSchema = z
  .string()
  .trim()
  .transform((name, context): ToolIdentity => {
    const operation = OPERATION_KEYS.find((key) => key === name);
    const tool = operation ? { operation, toolAccess: null } : toolNamed(name);
    if (!tool) context.addIssue(`Give a tool's name, or one of ${OPERATION_KEYS.join(", ")}`);
    return tool ?? z.NEVER;
  });

const questionSchema = z.strictObject({
  /** An address or an id. */
  user: z.string().trim().min(1).max(320),
  /** An id or a link. */
  file: fileRefSchema,
  /** Where a copy would go; left out, the top of My Drive. */
  folder: fileRefSchema.optional(),
  agentId: z.uuid().optional(),
  /** A tool's name, or an operation such as `download` for that tool in whichever access mode applies. */
  tool: toolSchema.optional(),
  address: z.union([z.ipv4(), z.ipv6()], "Give an IP address").optional(),
});

export const explain = router({
  file: viewerProcedure.input(questionSchema).query(async ({ ctx: { services, admin }, input }) => {
    const { user, file, folder, ...question } = input;
    const [person] = await services.db
      .select({ id: users.id })
      .from(users)
      .where(and(or(eq(users.email, user.toLowerCase()), eq(users.id, user)), withinScope(admin, users.orgUnitId)))
      // A new account may have taken a deleted one's address.
      .orderBy(desc(sql`${users.status} <> 'deleted'`))
      .limit(1);
    if (!person)
      throw new TRPCError({
        code: "NOT_FOUND",
        message:
          "There is no such person among those that you may see. Give their primary address; if it is new, sync the directory.",
      });
    return explainCall(services, admin, { ...question, userId: person.id }, file, folder);
  }),
});
