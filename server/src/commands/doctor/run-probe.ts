import type { Gate } from "../../gate/gate.ts";
import { openDirectory } from "../../google/directory.ts";
import type { FileRef } from "../../google/drive.ts";
import { type ProbeReport, probe } from "../../google/probe/probe.ts";
import { RequestError } from "../../platform/request-error.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { readableLabels, readLabels } from "../../records/directory/labels.ts";
import { notLinked, readLink, refreshTokenOf } from "../../records/directory/link.ts";
import { labelOfChoice } from "../../rules/policy/labels.ts";
import { mcpDriveOf } from "./check-upstream.ts";
import { findUser } from "./find-user.ts";

export interface ProbeRequest {
  email: string;
  labelled?: FileRef | undefined;
  /** Asked once it is known that the probe can run. */
  confirm(): Promise<boolean>;
  signal: AbortSignal;
}

/** Undefined if the operator declines. */
export async function runProbe(services: Gate, request: ProbeRequest): Promise<ProbeReport | undefined> {
  const { db, config } = services;
  const { email, labelled, signal } = request;
  const id = await findUser(db, email);

  async function token(): Promise<string> {
    const access = await services.drives.pickerToken(id);
    if (access) return access.token;
    throw new RequestError("precondition", `${email} has not connected Drive. They can do so at ${config.url}/files.`);
  }
  await token();
  if (!(await request.confirm())) return undefined;
  await recordEvent(db, { time: services.now(), event: "doctor_probe", actor: "picket doctor", userId: id });

  const labels = new Set((await readLabels(db)).labels.map((label) => labelOfChoice(label.id)));
  const unreadableLabels = [...labels.difference(new Set(await readableLabels(db, id, [...labels])))];
  // The token is fetched again, because the question may have waited for longer than it lasts.
  const mcp = await mcpDriveOf(services, id, signal);
  const probing = { endpoints: config.google.endpoints, token: await token(), signal, mcp };
  return probe(probing, { id, email, unreadableLabels, labelled }, async () => {
    const link = (await readLink(db)) ?? notLinked();
    return (await openDirectory(config.google, refreshTokenOf(services, link)))({ signal, patient: false });
  });
}
