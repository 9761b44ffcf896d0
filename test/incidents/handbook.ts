import { callOnce } from "../support/control.ts";

export const [ROOT, ANA, BO, CY, DEE] = ["root", "ana", "bo", "cy", "dee"].map((name) => `${name}@example.com`);

const everyone = { owner: ROOT, access: { "example.com": "reader" } };

export const WORLD = {
  orgUnits: ["/Zürich", "/Zürich/Lab", "/Sales"],
  users: [
    { email: ROOT, admin: true },
    { email: ANA, orgUnit: "/Zürich" },
    { email: BO, orgUnit: "/Zürich/Lab" },
    { email: CY, orgUnit: "/Sales" },
    { email: DEE, orgUnit: "/Sales" },
  ],
  files: [
    { id: "handbook", name: "Staff handbook", text: "Holidays are thirty days.", ...everyone },
    { id: "link", name: "Link", shortcutTo: "handbook", owner: CY },
    { id: "memo", name: "Memo", text: "Net 30.", ...everyone },
  ],
  picks: {
    [ROOT]: ["handbook"],
    [ANA]: ["handbook", "memo"],
    [BO]: ["handbook"],
    [CY]: ["handbook", "link"],
    [DEE]: ["handbook"],
  },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", create: "allow", callsPerMinute: 100_000 } } },
};

export const call = (stack, email, tool, args = {}) => callOnce(stack, stack.keys[email], tool, args);
export const read = async (stack, email, id) =>
  (await call(stack, email, "drive_read_picked_file", { file_id: id })).outcome;

/** Four agents get the handbook: in a list, in a search, in full through a shortcut, and directly. */
export async function handOut(stack) {
  await call(stack, ANA, "drive_list_picked_files");
  await call(stack, BO, "drive_search_picked_files", { query: "handbook" });
  await read(stack, CY, "link");
  await read(stack, DEE, "handbook");
}
