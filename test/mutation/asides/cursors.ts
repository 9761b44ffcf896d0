// Cursors into comments and ranges. They need files that are too long to write out in a scenario.
import assert from "node:assert/strict";
import { MIME } from "@picket/harness/world/mime-types.ts";
import { trial, worldOf } from "../trial.ts";

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filler = "and some more words ".repeat(40);
const comments = numbered(60, (index) => ({ text: `Remark ${index} ${filler}` }));
const read = (call, more) => call("drive_read_picked_file", { file_id: "long", ...more });

export default {
  "a new comment leaves a cursor into the text good": trial(
    async ({ call, fake }) => {
      const cursor = (await read(call)).json.next_cursor;
      fake.patchFile("long", { comments: [{ text: "Fine." }, { text: "Agreed." }] });
      const next = await read(call, { cursor });
      assert.match(next.text, /Clause 59[\s\S]*Agreed/);
      assert.doesNotMatch(String(next.json.notes), /comments have changed/);
    },
    worldOf([
      {
        id: "long",
        mimeType: MIME.doc,
        text: numbered(60, (index) => `Clause ${index} ${filler}`).join("\n\n"),
        comments: [{ text: "Fine." }],
      },
    ]),
  ),

  "a cursor into the comments goes on, or begins them again if they have changed": trial(
    async ({ call, fake }) => {
      const cursor = (await read(call, { section: "comments" })).json.next_cursor;
      assert.doesNotMatch((await read(call, { cursor })).text, /Remark 0 /);
      fake.patchFile("long", { comments: comments.toSpliced(1, 1) });
      const again = await read(call, { cursor });
      assert.match(again.text, /Remark 0 /);
      assert.match(String(again.json.notes), /comments have changed/);
    },
    worldOf([{ id: "long", mimeType: MIME.doc, text: "Net 30.", comments }]),
  ),

  "a range keeps its columns from page to page": trial(
    async ({ call }) => {
      const cursor = (await read(call, { range: "B1:B60" })).json.next_cursor;
      const { text } = await read(call, { cursor });
      assert.match(text, /Inside 59/);
      assert.doesNotMatch(text, /Beside/);
    },
    worldOf([
      {
        id: "long",
        mimeType: "text/csv",
        text: numbered(60, (index) => `Beside,Inside ${index} ${filler},Beside`).join("\n"),
      },
    ]),
  ),
};
