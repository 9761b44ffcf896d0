import { saveGrant } from "@picket/server/records/connections/grants.ts";
import { afterAll, describe, expect, test } from "vitest";
import { launchBrowser, openPage, skipBrowserTests } from "../support/browser.ts";
import { codeOf } from "../support/control.ts";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { readFile } from "./oauth-client.ts";
import { BO, CY, ELI, WORLD, ZOE } from "./world.ts";

const stack = await startTestStack({
  ...WORLD,
  files: [
    ...WORLD.files,
    { id: "deals", name: "Deals", mimeType: "application/vnd.google-apps.folder", owner: BO },
    ...["acme", "zenith", "omega"].map((id) => ({ id, name: `Deal with ${id}`, text: id, parent: "deals" })),
  ],
  picks: { [BO]: ["msa", "deals"] },
});
afterAll(() => stack.close());
const outcomeOf = async (id) => (await readFile(stack, stack.keys[BO], id)).outcome;

test("a token that comes back wider from a refresh does not go to the browser", async () => {
  const zoe = await signIn(stack, ZOE);
  expect(await codeOf(zoe.api.me.files.picker.mutate())).toBe("OK");
  const wide = stack.fake.connect(ZOE, ["drive.file", "drive.readonly"]);
  await saveGrant(stack.services, wide.sub, "picked", wide);
  await expect(zoe.api.me.files.picker.mutate()).rejects.toThrow("stays on the server");
});

test("the redirect Picker is for signed-in people whose service is on, and its answer counts once", async () => {
  const refused = await (await signIn(stack, CY)).open("/auth/pick");
  expect(refused.searchParams.get("error")).toBe("not_allowed");

  const eli = await signIn(stack, ELI);
  const leave = async () => (await eli.request("/auth/pick")).headers.get("location");
  expect((await eli.open(stack.fake.authorize(await leave(), { cancel: true }))).href).toBe(`${stack.url}/files`);
  const callback = stack.fake.authorize(await leave(), { pick: ["plan", "msa"] });
  expect((await eli.open(callback)).hash).toBe("#picked=plan");
  expect((await eli.open(callback)).searchParams.get("error")).toBe("expired");
});

describe.skipIf(skipBrowserTests)("in a browser", { timeout: 240_000 }, () => {
  test("a folder's files are picked in the Picker, or on Google's page where its cookies are blocked", async () => {
    await using browser = await launchBrowser();
    const { page, problems } = await openPage(browser);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const chooseBo = () => page.getByRole("button", { name: BO }).click();
    const picker = page.frameLocator(".picker-dialog iframe");
    async function openFolder() {
      await press("Actions for Deals");
      await page.getByRole("menuitem", { name: "Pick the files in this folder" }).click();
    }
    await page.goto(`${stack.url}/auth/sign-in?next=/files`);
    await chooseBo();

    await openFolder();
    await picker.getByRole("checkbox", { name: "Deal with acme" }).check();
    expect(await picker.getByRole("checkbox").count()).toBe(3);
    await picker.getByRole("button", { name: /^Select/ }).click();
    await page.getByText("1 file picked").waitFor();
    expect([await outcomeOf("acme"), await outcomeOf("zenith")]).toEqual(["allowed", "not_picked"]);

    await page.addInitScript("if (top !== self) Object.defineProperty(navigator, 'cookieEnabled', { value: false })");
    await openFolder();
    await picker.getByText("Can't access your Google Account").waitFor();
    await picker.getByRole("button", { name: "Cancel" }).click();
    await press("Pick on Google’s page");
    await chooseBo();
    await page.getByRole("checkbox", { name: "Deal with zenith" }).check();
    expect(await page.getByRole("checkbox", { name: "Vendor MSA" }).count()).toBe(0);
    await press("Select");
    await page.getByText("1 file picked").waitFor();
    expect([page.url(), await outcomeOf("zenith")]).toEqual([`${stack.url}/files`, "allowed"]);

    // Google still grants a file that was picked once, so only the page stands between such a link and a pick.
    stack.fake.grant(BO, ["omega"]);
    await page.goto("about:blank");
    await page.goto(`${stack.url}/files#trip=null&picked=omega`, { waitUntil: "networkidle" });
    expect([page.url(), await outcomeOf("omega")]).toEqual([`${stack.url}/files`, "not_picked"]);
    expect(problems).toEqual([]);
  });
});
