import { z } from "zod";

/** Where Google does not document a behaviour, each plausible reading. The first value is the default. */
export const readingsSchema = z
  .strictObject({
    genAi: z
      .enum(["ineligible", "spam-only", "absent"])
      .describe("`canAccessViaGenAi` is false for every ineligible file, for spam only, or is never sent"),
    folderGenAi: z.enum(["present", "absent"]).describe("Whether folders and shortcuts have `canAccessViaGenAi`"),
    folderDownload: z.enum(["denied", "allowed", "absent"]).describe("`canDownload` on folders and shortcuts"),
    irmOwner: z.enum(["exempt", "restricted"]).describe("Whether an owner can download a file under `irm: writers`"),
    caa: z
      .enum(["restriction", "capability-only"])
      .describe("Whether unmet context shows in the effective download restriction, or in `canDownload` alone"),
    cse: z.enum(["both", "field", "type"]).describe("Whether encryption shows in its own field, the MIME type or both"),
    spam: z.enum(["listed", "hidden"]).describe("Whether `files.list` returns spam"),
    ungranted: z
      .enum(["notFound", "appNotAuthorizedToFile"])
      .describe("The error for a file that `drive.file` does not cover"),
    root: z.enum(["hidden", "readable"]).describe("Whether `drive.file` can get the metadata of My Drive itself"),
    driveDisabled: z.enum(["domainPolicy", "authError"]).describe("The error for a user whose Drive is off"),
    permissions: z.enum(["readers", "writers"]).describe("The least role that may list a file's permissions"),
    comments: z.enum(["commenters", "readers"]).describe("The least role that may list a file's comments"),
    unreadableLabel: z
      .enum(["absent", "shown"])
      .describe("Whether a file shows a label to a user who may not read that label"),
    folderLabels: z.enum(["allowed", "denied"]).describe("`canReadLabels` on folders and shortcuts"),
    shortcutGrant: z.enum(["shortcut", "target"]).describe("Whether picking a shortcut also grants its target"),
    version: z
      .enum(["any-change", "content"])
      .describe("Whether `version` moves on every change, or with content only"),
    resourceKey: z
      .enum(["all-but-owner", "link-only"])
      .describe("Who must send a file's resource key: all but its owner, or only those who reach it by link"),
    revoke: z.enum(["drops-picks", "keeps-picks"]).describe("Whether revoking the app also ends its per-file grants"),
    pages: z
      .enum(["full", "short", "empty"])
      .describe("Lists give full pages, half pages, or an empty page with a token before each half page"),
    batchOrder: z.enum(["same", "reversed"]).describe("The order in which a batch answers its parts"),
    search: z.enum(["complete", "incomplete"]).describe("Whether lists over all drives report `incompleteSearch`"),
    userGroups: z.enum(["direct", "nested"]).describe("Whether `groups.list` by user follows nesting"),
    goneUser: z
      .enum(["notFound", "badRequest", "forbidden"])
      .describe("The directory's error for a user who has been deleted or has left the Workspace"),
    hostedDomain: z.enum(["own", "primary"]).describe("The `hd` claim of a user on a secondary domain"),
  })
  .describe("Choices among the behaviours that Google leaves open");

export type Readings = z.output<typeof readingsSchema>;

export const DEFAULT_READINGS = Object.fromEntries(
  Object.entries(readingsSchema.shape).map(([name, values]) => [name, values.options[0]]),
) as Readings;
