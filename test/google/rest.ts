import { fakeEndpoints } from "@picket/harness/fake/app.ts";
import { startTestFake } from "@picket/harness/fake/testing.ts";
import { createClient } from "@picket/server/google/rest/client.ts";
import { createHttp } from "@picket/server/google/rest/http.ts";
import { openDrive } from "@picket/server/google/rest/open-drive.ts";

export const ANA = "ana@example.com";
export const BO = "bo@example.com";
export const signal = new AbortController().signal;

/** Picket's REST client on the fake, with no server around it. Ana has picked every file. */
export async function startRest(files, { stallMs = 5000, labels = [], world = {} } = {}) {
  const users = [{ email: ANA }, { email: BO }];
  const google = await startTestFake({ users, files, picks: { [ANA]: files.map(({ id }) => id) }, ...world });
  const { accessToken } = google.fake.connect(ANA);
  const http = createHttp(stallMs);
  const session = { token: async () => accessToken, spend() {}, labels, signal };
  return {
    ...google,
    drive: openDrive(createClient(http, fakeEndpoints(google.url)), session),
    asked: (kind) => google.fake.requests().filter((request) => request.kind === kind).length,
    async [Symbol.asyncDispose]() {
      await http.close();
      await google[Symbol.asyncDispose]();
    },
  };
}
