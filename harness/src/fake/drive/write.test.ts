import { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { expect, test } from "vitest";
import { MIME } from "../../world/mime-types.ts";
import { startTestFake } from "../testing.ts";

const [ANA, BO] = ["ana@x.com", "bo@x.com"];
const world = {
  users: [{ email: ANA }, { email: BO }],
  sharedDrives: [{ id: "0A", members: { [ANA]: "writer" } }],
  files: [
    { id: "team", mimeType: MIME.folder, drive: "0A" },
    { id: "theirs", mimeType: MIME.folder, owner: BO, access: { [ANA]: "reader" } },
    { id: "read-only", parent: "theirs", text: "Net 30." },
    { id: "guarded", parent: "theirs", irm: "readers" },
    { id: "locked", locked: true },
    { id: "unpicked", mimeType: MIME.folder },
  ],
  picks: { [ANA]: ["team", "theirs", "read-only", "guarded", "locked"] },
};

/** Google's own client, pointed at the fake. */
function clientOf({ fake, url }, scopes) {
  const options = {
    rootUrl: url,
    retry: false,
    headers: { authorization: `Bearer ${fake.connect(ANA, scopes).accessToken}` },
  };
  const { files } = new drive_v3.Drive({});
  return async (method, params) => {
    const answer = await files[method](params, options).catch((error) => error.response ?? Promise.reject(error));
    return answer.data.error?.errors[0].reason ?? answer.data;
  };
}

test("an upload is converted, granted to the app, and can be edited", async () => {
  await using google = await startTestFake(world);
  const files = clientOf(google);
  const requestBody = { name: "Zoë's", mimeType: MIME.doc, parents: ["root"] };
  const made = await files("create", {
    requestBody,
    media: { mimeType: "text/markdown", body: "# Hé\r\n" },
    fields: "*",
  });
  expect(made).toMatchObject({ name: "Zoë's", mimeType: MIME.doc, ownedByMe: true, version: "1" });
  expect(await files("export", { fileId: made.id, mimeType: "text/markdown" })).toBe("# Hé\r\n");
  await files("update", { fileId: made.id, media: { mimeType: "text/plain", body: "New" } });
  const renamed = await files("update", { fileId: made.id, requestBody: { name: "Next" }, fields: "name,version" });
  expect(renamed).toEqual({ name: "Next", version: "3" });
  expect(await files("export", { fileId: made.id, mimeType: "text/markdown" })).toBe("New");
});

test("a copy belongs to whoever made it, or to the drive that it lands in", async () => {
  await using google = await startTestFake(world);
  const files = clientOf(google);
  const copy = await files("copy", { fileId: "read-only", fields: "id,name,ownedByMe" });
  expect(copy).toMatchObject({ name: "Copy of read-only", ownedByMe: true });
  expect(await files("get", { fileId: copy.id, alt: "media" })).toBe("Net 30.");
  const intoTeam = { fileId: "read-only", requestBody: { parents: ["team"] }, fields: "driveId,parents,owners" };
  expect(await files("copy", intoTeam)).toBe("notFound");
  expect(await files("copy", { ...intoTeam, supportsAllDrives: true })).toEqual({ driveId: "0A", parents: ["team"] });
});

test.each([
  ["update", { fileId: "read-only", requestBody: { name: "x" } }, "insufficientFilePermissions"],
  ["update", { fileId: "locked", requestBody: { name: "x" } }, "insufficientFilePermissions"],
  ["update", { fileId: "locked", requestBody: { parents: ["team"] } }, "fieldNotWritable"],
  ["copy", { fileId: "guarded" }, "cannotCopyFile"],
  ["copy", { fileId: "theirs" }, "cannotCopyFile"],
  ["create", { requestBody: { parents: ["theirs"] } }, "insufficientParentPermissions"],
  ["create", { requestBody: { parents: ["unpicked"] } }, "notFound"],
  ["create", { requestBody: { parents: ["locked"] } }, "parentNotAFolder"],
  ["create", { requestBody: { mimeType: MIME.sheet }, media: { mimeType: "image/png", body: "x" } }, "badRequest"],
])("%s %j is refused, and changes nothing", async (method, params, reason) => {
  await using google = await startTestFake(world);
  const before = google.fake.files();
  expect(await clientOf(google)(method, params)).toBe(reason);
  expect(google.fake.files()).toEqual(before);
});

test("drive.readonly cannot write", async () => {
  await using google = await startTestFake(world);
  expect(await clientOf(google, ["drive.readonly"])("create", {})).toBe("insufficientPermissions");
});
