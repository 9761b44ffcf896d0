import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, openPage } from "../support/browser.ts";
import { sessionHeaders } from "../support/control.ts";
import { connectAgent } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";
import { WORLD } from "./world.ts";

/** One server and one browser for a suite. A test fails if a page of its threw, or broke the Content-Security-Policy. */
export function useConsole(world = WORLD, stackOptions = {}) {
  let browser: Browser;
  const [opened, kept] = [[], []];
  const site = {
    stack: undefined,
    /** A page of its own, signed in as `email` unless that is null. With `keep`, it stays open for the whole suite. */
    async open(email, path, { keep = false, ...options } = {}, stack = site.stack) {
      const { page, problems } = await openPage(browser, { baseURL: stack.url, ...options });
      (keep ? kept : opened).push({ page, problems });
      if (email) {
        const [name, value] = (await sessionHeaders(stack, email)).cookie.split("=");
        await page.context().addCookies([{ name, value, url: stack.url }]);
      }
      if (path) await page.goto(path);
      return page;
    },
    /** One call by a real MCP client, with a person's own key or the one given. */
    async call(who, tool, args) {
      await using agent = await connectAgent(site.stack.mcpUrl, site.stack.keys[who] ?? who);
      return await agent.call(tool, args);
    },
    read: async (who, id) => (await site.call(who, "drive_read_picked_file", { file_id: id })).outcome,
  };
  beforeAll(async () => {
    site.stack = await startTestStack(world, stackOptions);
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    for (const { page } of pages) await page.context().close();
    expect([...pages, ...kept].flatMap(({ problems }) => problems.splice(0))).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site.stack?.close();
  });
  return site;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const dialog = (page) => page.getByRole("dialog").first();
export const row = (page, text) => page.getByRole("row").filter({ hasText: text });

/** Like `expect.poll`, whose own second of patience is too little on a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** Waits until the text of `locator` holds `text`. */
export const sees = (locator, text) => eventually(() => locator.innerText()).toContain(text);

/** Presses a dialog's own button, and waits until it has done its work. */
export async function confirm(page, name) {
  await press(dialog(page), name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function choose(page, label, words, option = words) {
  await page.getByRole("combobox", { name: label, exact: true }).fill(words);
  await page.getByRole("option").filter({ hasText: option }).first().click();
}

export async function command(page, about, name) {
  await press(page, `Actions for ${about}`);
  await page.getByRole("menuitem", { name }).click();
}

export const settled = (page) =>
  page.waitForFunction(() => {
    const heading = document.querySelector("h1")?.textContent;
    return heading && !document.querySelector(".loading") && !document.body.textContent.includes("Checking…");
  });

/** As when someone comes back to the tab: the page asks for its session now, and not at its next poll. */
export const returnTo = (page) => page.evaluate(() => dispatchEvent(new Event("visibilitychange")));

export const linkIn = ({ message }) => /http:\S+[\w-]/.exec(message)[0];
