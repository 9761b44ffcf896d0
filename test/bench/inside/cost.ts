import { encode } from "gpt-tokenizer";

/** Longer than an export counts as current, so that every task starts with nothing cached. */
const STALE_MS = 60_000;
const SLOW_DRIVE_MS = 2000;

/** What it costs an agent to do `work`, which is given a function that calls a tool. `text` is all that it was told. */
export async function costOf(stack, client, work) {
  const answers = [];
  stack.advance(STALE_MS);
  stack.fake.clearRequests();
  const began = performance.now();
  await work(async (name, args) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(`${name} failed: ${content[0].text}`);
    answers.push(content.map((block) => block.text).join(""));
    return content;
  });
  const ms = Math.round(performance.now() - began);
  const requests = new Set(stack.fake.requests().map(({ exchange }) => exchange)).size;
  const tokens = answers.reduce((sum, answer) => sum + encode(answer).length, 0);
  return { calls: answers.length, tokens, ms, "Drive requests": requests, text: answers.join("") };
}

/** With so slow a Drive, the time that the work takes beyond its own `ms` tells its round trips. */
export async function roundTrips(stack, client, work, ms = 0) {
  stack.fake.configure({ latencyMs: SLOW_DRIVE_MS });
  const slow = await costOf(stack, client, work);
  stack.fake.configure({ latencyMs: 0 });
  return Math.round((slow.ms - ms) / SLOW_DRIVE_MS);
}

export async function wholeFile(call, file_id) {
  let cursor = "";
  do {
    const [header] = await call("drive_read_picked_file", { file_id, cursor: cursor || undefined });
    cursor = JSON.parse(header.text).next_cursor;
  } while (cursor);
}
