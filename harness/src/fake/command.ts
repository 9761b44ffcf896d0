import type { Command } from "commander";
import { addServingOptions, explainPortError, type ServingOptions, toldToStop } from "./listen.ts";

async function serveAlone({ world: file, port, latency, json }: ServingOptions): Promise<void> {
  const { createFakeGoogle, FAKE_APP, loadCompany, loadWorld, serveFake } = await import("../index.ts");
  const world = await (file ? loadWorld(file) : loadCompany());
  const served = await serveFake(createFakeGoogle(world, { latencyMs: latency }), { port }).catch(explainPortError);
  const stopping = toldToStop();
  const { url } = served;
  const welcome = `The fake Google is at ${url}

  OAuth client id  ${FAKE_APP.clientId}
  Client secret    ${FAKE_APP.clientSecret}
  Picker app id    ${FAKE_APP.appId}
  Picker API key   ${FAKE_APP.apiKey}

Get a user's tokens, then list their files:
  curl -s ${url}/_fake/users/${world.users[0]?.email}/connect -d '{"scopes":["drive.readonly"]}'
  curl -s ${url}/drive/v3/files -H 'Authorization: Bearer ACCESS_TOKEN'

Ctrl+C stops it.`;
  console.log(json ? JSON.stringify({ googleUrl: url, ...FAKE_APP }) : welcome);
  await stopping;
  await served.close();
}

export function registerFake(program: Command): void {
  addServingOptions(program.command("fake"), 8471)
    .description("serve the fake Google alone, on loopback")
    .action(serveAlone);
}
