import type { Gate } from "../../gate/gate.ts";
import { readLabels } from "../../records/directory/labels.ts";
import { currentRevision } from "../../records/revisions/policies.ts";
import { rulesOf } from "../../rules/policy/policy.ts";
import { failed, ok, type Result, warning } from "./finding.ts";

/** A blocked label that Drive does not know blocks nothing, and nothing else would ever show it. */
export async function checkLabels({ db }: Gate): Promise<Result> {
  const [{ labels, unchecked }, { policy }] = await Promise.all([readLabels(db), currentRevision(db)]);
  const blocked = new Set(rulesOf(policy).flatMap(({ rule }) => rule.blockedLabels ?? []));
  if (unchecked) {
    return blocked.size > 0
      ? warning("The blocked labels are unchecked: a wrong id would block nothing.", unchecked)
      : warning("Policy can name labels by id only.", unchecked);
  }
  const unknown = [...blocked.difference(new Set(labels.map(({ id }) => id)))];
  if (unknown.length > 0) {
    return failed(
      `These blocked labels match no Drive label, and so block nothing: ${unknown.join(", ")}.`,
      "Remove each from the policy, and add the label again by its name.",
    );
  }
  const hidden = labels.filter(({ id, everyoneReads }) => blocked.has(id) && !everyoneReads);
  if (hidden.length > 0) {
    return warning(
      `Not everyone may read these blocked labels: ${hidden.map(({ name }) => name).join(", ")}. Those who may not are refused every file.`,
      "In Google's label manager, let the whole organisation view them. Then sync the directory.",
    );
  }
  return ok(`${labels.length} labels and choices are known, and ${blocked.size} blocked.`);
}
