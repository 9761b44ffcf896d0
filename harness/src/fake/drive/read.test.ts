import { describe, expect, test } from "vitest";
import { MIME } from "../../world/mime-types.ts";
import { startTestFake } from "../testing.ts";

const [ANA, BO, CY] = ["ana@x.com", "bo@x.com", "cy@x.com"];
const users = [ANA, BO, CY].map((email) => ({ email }));
const ALL = { fields: "*", supportsAllDrives: "true" };
const MEDIA = { alt: "media", supportsAllDrives: "true" };

describe("reaching a file", () => {
  const world = {
    users,
    groups: { "outer@x.com": ["inner@x.com"], "inner@x.com": [BO] },
    sharedDrives: [{ id: "0A", members: { [ANA]: "reader" } }],
    files: [
      { id: "own", text: "0123456789" },
      { id: "folder", mimeType: MIME.folder, access: { "outer@x.com": "reader" } },
      { id: "child", parent: "folder", access: { [CY]: "reader" } },
      { id: "in-drive", drive: "0A" },
      { id: "keyed", resourceKey: "k", access: { "x.com": "reader" } },
    ],
    picks: { [ANA]: ["own", "folder", "in-drive"] },
  };

  test("drive.file reaches granted files only, and a folder's grant is not its children's", async () => {
    await using google = await startTestFake(world);
    const ask = google.as(ANA);
    expect((await ask("files/own")).json).toEqual({
      kind: "drive#file",
      id: "own",
      name: "own",
      mimeType: "text/plain",
    });
    expect((await ask("files/child")).outcome).toBe("notFound");
    expect((await google.as(ANA, "drive.readonly")("files/child")).outcome).toBe("ok");
    expect((await google.as(ANA, "openid")("files/own")).outcome).toBe("insufficientPermissions");
    google.fake.setReadings({ ungranted: "appNotAuthorizedToFile" });
    expect((await ask("files/child")).outcome).toBe("appNotAuthorizedToFile");
  });

  test("access and trash come down through folders, and a parent is named only to those who see it", async () => {
    await using google = await startTestFake(world);
    const [bo, cy] = [google.as(BO, "drive.readonly"), google.as(CY, "drive.readonly")];
    google.fake.patchFile("folder", { trashed: true });
    expect((await bo("files/child", ALL)).json).toMatchObject({
      trashed: true,
      explicitlyTrashed: false,
      parents: ["folder"],
    });
    expect((await cy("files/child", ALL)).json).not.toHaveProperty("parents");
    google.fake.patchGroup("inner@x.com", { members: [] });
    expect((await bo("files/child")).outcome).toBe("notFound");
  });

  test("a shared drive's file needs supportsAllDrives, and has no owner", async () => {
    await using google = await startTestFake(world);
    const ask = google.as(ANA);
    expect((await ask("files/in-drive")).outcome).toBe("notFound");
    expect((await ask("files/in-drive", { ...ALL, fields: "driveId,owners,ownedByMe" })).json).toEqual({
      driveId: "0A",
    });
  });

  test("a link-shared file needs its resource key", async () => {
    await using google = await startTestFake(world);
    const ask = google.as(BO, "drive.readonly");
    expect((await ask("files/keyed")).outcome).toBe("notFound");
    expect((await ask("files/keyed", {}, { headers: { "x-goog-drive-resource-keys": "a/b,keyed/k" } })).outcome).toBe(
      "ok",
    );
  });

  test.each([
    [{ corpora: "user" }, "invalid"],
    [{ supportsAllDrives: "yes" }, "invalid"],
    [{ fields: "title" }, "invalidParameter"],
    [{ fields: "capabilities/canFly" }, "invalidParameter"],
    [{ fields: "id,owners(me" }, "invalidParameter"],
    [{ fields: "id/deeper" }, "invalidParameter"],
  ])("%o is a 400", async (query, outcome) => {
    await using google = await startTestFake(world);
    expect(await google.as(ANA)("files/own", query)).toMatchObject({ status: 400, outcome });
  });

  test("masks nest and merge, and downloads honour Range", async () => {
    await using google = await startTestFake(world);
    const ask = google.as(ANA);
    const { json } = await ask("files/own", { fields: "size,owners/me,owners(emailAddress),appProperties/any" });
    expect(json).toEqual({ size: "10", owners: [{ me: true, emailAddress: ANA }] });
    expect(await ask("files/own", MEDIA, { headers: { range: "bytes=2-4" } })).toMatchObject({
      status: 206,
      text: "234",
    });
  });

  test("Drive that is off gives either of Google's errors", async () => {
    await using google = await startTestFake(world);
    const ask = google.as(ANA);
    google.fake.patchUser(ANA, { driveDisabled: true });
    expect(await ask("files/own")).toMatchObject({ status: 403, outcome: "domainPolicy" });
    google.fake.setReadings({ driveDisabled: "authError" });
    expect(await ask("files/own")).toMatchObject({ status: 401, text: expect.stringContaining("Error code: 4") });
  });
});

describe("eligibility", () => {
  const [T, F] = [true, false];
  test.each([
    // The state; canDownload for the owner, a writer and a reader; the item's flag; the legacy flag; the effective one.
    [{}, [T, T, T], F, F, F],
    [{ dlp: "warn" }, [T, T, T], F, F, F],
    [{ caa: "met" }, [T, T, T], F, F, F],
    [{ irm: "readers" }, [T, T, F], T, T, T],
    [{ irm: "writers" }, [T, F, F], T, T, T],
    [{ irm: "dlp" }, [F, F, F], F, T, T],
    [{ caa: "blocked" }, [F, F, F], F, F, T],
    [{ caa: "missing" }, [F, F, F], F, F, T],
  ])("%o shows in Drive's own fields", async (state, downloads, item, legacy, effective) => {
    const files = [{ id: "f", access: { [BO]: "writer", [CY]: "reader" }, ...state }];
    await using google = await startTestFake({ users, files });
    for (const [index, { email }] of users.entries()) {
      const ask = google.as(email, "drive.readonly");
      expect((await ask("files/f", ALL)).json).toMatchObject({
        capabilities: { canDownload: downloads[index], canAccessViaGenAi: !effective },
        copyRequiresWriterPermission: legacy,
        downloadRestrictions: {
          itemDownloadRestriction: { restrictedForReaders: item },
          effectiveDownloadRestrictionWithContext: { restrictedForReaders: effective },
        },
      });
      expect((await ask("files/f", MEDIA)).outcome).toBe(downloads[index] ? "ok" : "cannotDownloadFile");
    }
  });

  test("under the spam-only reading, nothing else gives itself away through canAccessViaGenAi", async () => {
    const files = ["cse", "spam", "malware", "trashed"].map((id) => ({ id, [id]: true }));
    await using google = await startTestFake({ users, files });
    const ask = google.as(ANA, "drive.readonly");
    const allowed = async () =>
      (await ask("files", { fields: "*" })).json.files.map((file) => file.capabilities.canAccessViaGenAi);
    expect(await allowed()).toEqual([F, F, F, F]);
    google.fake.setReadings({ genAi: "spam-only" });
    expect(await allowed()).toEqual([T, F, T, T]);
    expect((await ask("files/malware", MEDIA)).outcome).toBe("cannotDownloadAbusiveFile");
    expect((await ask("files/cse", ALL)).json).toMatchObject({
      mimeType: `${MIME.encrypted}; content="text/plain"`,
      clientEncryptionDetails: { encryptionState: "encrypted" },
    });
  });

  test("labels are reported only when asked for, and fields can be withheld", async () => {
    const files = [{ id: "f", labels: ["a", "b"], omit: ["capabilities/canDownload"] }];
    await using google = await startTestFake({ users, files });
    const ask = google.as(ANA, "drive.readonly");
    const fields = "labelInfo/labels/id,capabilities(canDownload,canEdit)";
    expect((await ask("files/f", { fields })).json).toEqual({ capabilities: { canEdit: true } });
    expect((await ask("files/f", { fields, includeLabels: "b,c" })).json.labelInfo).toEqual({ labels: [{ id: "b" }] });
    expect((await ask("files/f/listLabels")).json.labels).toHaveLength(2);
  });
});

test("exports are real files of each format, within Drive's limits", async () => {
  const files = [
    {
      id: "doc",
      tabs: [
        { title: "One", text: "**a**" },
        { title: "Two", text: "b" },
      ],
    },
    {
      id: "sheet",
      sheets: [
        { name: "A", rows: [["a,b", { value: 0.125, format: "0.0%" }]] },
        { name: "B", rows: [[2]] },
      ],
    },
    { id: "slides", slides: [{ title: "Title", notes: "Note" }] },
    { id: "drawing", mimeType: MIME.drawing, text: "a < b" },
    { id: "huge", mimeType: MIME.doc, size: 11e6 },
    { id: "long", mimeType: MIME.doc, text: "word ".repeat(2.4e6) },
    { id: "plain" },
  ];
  await using google = await startTestFake({ users, files });
  const ask = google.as(ANA, "drive.readonly");
  const exported = (id, mimeType) => ask(`files/${id}/export`, { mimeType });
  expect((await exported("doc", "text/markdown")).text).toBe("# One\n\n**a**\n\n# Two\n\nb\n");
  expect((await exported("doc", "text/plain")).text).toBe("One\r\na\r\nTwo\r\nb");
  expect((await exported("doc", MIME.docx)).text).toContain("word/document.xml");
  expect((await exported("sheet", "text/csv")).text).toBe('"a,b",12.5%');
  expect((await exported("sheet", MIME.xlsx)).text).toContain("xl/worksheets/sheet2.xml");
  expect((await exported("slides", MIME.pptx)).text).toContain("ppt/notesSlides/notesSlide1.xml");
  expect((await exported("drawing", "image/svg+xml")).text).toContain("a &lt; b");
  expect((await exported("drawing", "image/png")).text).toMatch(/^.PNG/);
  expect((await exported("drawing", MIME.pdf)).text).toMatch(/^%PDF-/);
  expect((await exported("huge", "text/markdown")).outcome).toBe("exportSizeLimitExceeded");
  expect((await exported("long", "text/plain")).outcome).toBe("exportSizeLimitExceeded");
  expect((await exported("doc", "text/csv")).outcome).toBe("badRequest");
  expect((await exported("plain", "text/plain")).outcome).toBe("fileNotExportable");
  expect((await ask("files/doc", MEDIA)).outcome).toBe("fileNotDownloadable");
});

test("comments need a mask, and more than a reader's role", async () => {
  const comments = [{ text: "Why?", about: "a < b", author: BO, replies: [{ text: "Because", author: "Pat" }] }];
  await using google = await startTestFake({ users, files: [{ id: "f", comments, access: { [BO]: "reader" } }] });
  const fields = "comments(author,content,quotedFileContent/value,replies(author/displayName,content))";
  const ask = (email, query) => google.as(email, "drive.readonly")("files/f/comments", query);
  expect((await ask(ANA, { fields })).json.comments).toEqual([
    {
      author: { kind: "drive#user", displayName: "Bo", me: false },
      content: "Why?",
      quotedFileContent: { value: "a &lt; b" },
      replies: [{ author: { displayName: "Pat" }, content: "Because" }],
    },
  ]);
  expect((await ask(ANA)).outcome).toBe("required");
  expect((await ask(BO, { fields })).outcome).toBe("insufficientFilePermissions");
});

test("a batch answers each part by itself, with its own headers, as one exchange", async () => {
  await using google = await startTestFake({
    users,
    files: [{ id: "f", resourceKey: "k", access: { [BO]: "reader" } }],
  });
  const ask = google.as(BO, "drive.readonly");
  const part = (rest, id) =>
    `--b\r\nContent-Type: application/http\r\nContent-ID: <${id}>\r\n\r\nGET /drive/v3/files/f${rest}\r\n\r\n`;
  const send = (parts) =>
    ask(
      "/batch/drive/v3",
      {},
      {
        method: "POST",
        headers: { "content-type": "multipart/mixed; boundary=b" },
        body: `${parts.map(part).join("")}--b--`,
      },
    );
  const { text } = await send(["?fields=id HTTP/1.1\r\nX-Goog-Drive-Resource-Keys: f/k", "", "?alt=media"]);
  expect(text.match(/response-\d|(?<=HTTP\/1.1 )\d+/g).join(" ")).toBe("response-0 200 response-1 404 response-2 400");
  expect(google.fake.requests()).toMatchObject(
    [false, true, true, true].map((part) => ({ part, exchange: 1, user: BO })),
  );
  expect((await send(Array(101).fill(""))).status).toBe(400);
});
