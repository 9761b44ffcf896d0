import { z } from "zod";
import { fileRefSchema } from "../../google/file-link.ts";
import { OPERATION_KEYS, type ToolIdentity, toolNamed } from "../../rules/decision/operations.ts";
import { explain as explainCall } from "../explain.ts";
import { personNamed, userSchema } from "../incidents/targets.ts";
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
  user: userSchema,
  /** An id or a link. */
  file: fileRefSchema,
  /** Where a copy would go; left out, the top of My Drive. */
  folder: fileRefSchema.optional(),
  agentId: z
    .uuid("Give the id of one of this person's agents, as audit rows show it, and not a preset or a client id")
    .optional(),
  /** A tool's name, or an operation such as `download` for that tool in whichever access mode applies. */
  tool: toolSchema.optional(),
  address: z.union([z.ipv4(), z.ipv6()], "Give an IP address").optional(),
});

export const explain = router({
  file: viewerProcedure.input(questionSchema).query(async ({ ctx: { services, admin }, input }) => {
    const { user, file, folder, ...question } = input;
    const userId = await personNamed(services.db, admin, user);
    return explainCall(services, admin, { ...question, userId }, file, folder);
  }),
});
