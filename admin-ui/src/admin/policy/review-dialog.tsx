import type { EntryEdit } from "@picket/server/rules/policy/edits.ts";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import type { Outputs } from "../../api/client.ts";
import { codeOf } from "../../api/errors.ts";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Loaded, Problem } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { toast } from "../../ui/toast.tsx";
import { count } from "../../words/format.ts";
import { Changes } from "./changes.tsx";
import { Impact, type Preview } from "./impact.tsx";
import { StillGranted } from "./still-granted.tsx";

interface ReviewProps {
  title: string;
  action: string;
  /** What is under review. The preview is made again whenever it changes. */
  proposal: unknown;
  preview(): Promise<Preview>;
  /** Adds edits to the proposal, where it can take any. */
  amend?(edits: EntryEdit[]): void;
  save(signed: { baseRevision: number; note: string }): Promise<Outputs["policy"]["save"]>;
  onSaved?(revision: number): void;
  onClose(): void;
}

function Tests({ tests }: { tests: Preview["tests"] }): ReactNode {
  const failed = tests.filter(({ status }) => status === "failed");
  const passed = tests.filter(({ status }) => status === "passed").length;
  if (failed.length === 0)
    return passed > 0 && <Notice tone="good">{count(passed, "policy test passes", "policy tests pass")}.</Notice>;
  const blocks = failed.some((test) => test.blocks);
  return (
    <Notice
      tone={blocks ? "bad" : "warn"}
      title={`${count(failed.length, "policy test fails", "policy tests fail")}${blocks ? ", so this cannot be applied" : ""}`}
    >
      {failed.map(({ text, actual }) => `The test says that ${text}. With this change, it would give ${actual}.\n`)}
      {blocks && "Adjust the change, or update the test in the policy file first."}
    </Notice>
  );
}

/** What a change is and what it would do. It is saved only against the very revision that was shown. */
export function ReviewDialog({
  title,
  action,
  proposal,
  preview,
  amend,
  save,
  onSaved,
  onClose,
}: ReviewProps): ReactNode {
  const [note, setNote] = useState("");
  const query = useQuery({
    queryKey: ["review", useId(), proposal],
    queryFn: preview,
    staleTime: Infinity,
    gcTime: 0,
    meta: { onlyOnRequest: true },
  });
  const shown = query.data;
  async function apply(): Promise<void> {
    if (!shown) return;
    const { status, revision } = await save({ baseRevision: shown.revision, note });
    if (status === "conflict") {
      await query.refetch();
      throw new Error(
        "The policy changed while you were reviewing, so nothing was applied. The review now includes that change: check it, then try again.",
      );
    }
    onSaved?.(revision);
    toast(status === "saved" ? `Revision ${revision} is in force` : "The policy already says this");
  }
  // Asking again cannot mend what is wrong with the change itself.
  const isRefused = ["BAD_REQUEST", "FORBIDDEN"].includes(codeOf(query.error) ?? "");
  const failing = shown?.tests.some(({ status }) => status === "failed");
  const blocked = !shown || isRefused || shown.changes.length === 0 || shown.tests.some(({ blocks }) => blocks);
  return (
    <ActionDialog title={title} size="large" action={action} isDisabled={blocked} run={apply} onClose={onClose}>
      {isRefused ? (
        <Problem error={query.error} />
      ) : (
        <Loaded query={query}>
          {(result) => (
            <>
              {result.meanwhile && (
                <Notice
                  tone="warn"
                  title={`Since you began, ${[...new Set(result.meanwhile.revisions.map(({ author }) => author))].join(", ")} saved these changes`}
                >
                  <div className="stack tight">
                    {result.meanwhile.changes.some(({ overlaps }) => overlaps)
                      ? "If you go ahead, you will undo the changes that are marked."
                      : "If you go ahead, their changes will be kept."}
                    <Changes changes={result.meanwhile.changes} />
                  </div>
                </Notice>
              )}
              {result.changes.length === 0 ? (
                <Notice>The policy in force already says all of this.</Notice>
              ) : (
                <>
                  <div className="card padded">
                    <Changes changes={result.changes} />
                  </div>
                  {result.warnings.length > 0 && <Notice tone="warn">{result.warnings.join("\n")}</Notice>}
                  {result.stillGranted.map((row) => (
                    <StillGranted key={row.key + row.entry} row={row} withdraw={amend} />
                  ))}
                  {failing && <Tests tests={result.tests} />}
                  <Impact preview={result} />
                  {!failing && <Tests tests={result.tests} />}
                  <TextField
                    label="Note for the history"
                    placeholder="Why you are making this change"
                    maxLength={2000}
                    value={note}
                    onChange={setNote}
                  />
                </>
              )}
            </>
          )}
        </Loaded>
      )}
    </ActionDialog>
  );
}
