import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { userIdOf } from "@picket/harness/world/ids.ts";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createOAuthClient, LOCAL_AGENT } from "../identity/oauth-client.ts";
import { skipBrowserTests } from "../support/browser.ts";
import { orgUnitId, signedIn, withRole } from "../support/control.ts";
import { eventually, linkIn, press, returnTo, row, sees, settled, useConsole } from "./console.ts";
import { BO, ELI, MARKUP, RIGHT_TO_LEFT, UNBROKEN } from "./world.ts";

const SCRIPT_BUDGET = 250_000;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const DESK = { width: 1360, height: 860 };
const PHONE = { width: 360, height: 740 };

/** Filled in once there is something for these links to lead to. */
const links = {};
const person = `/admin/people/${userIdOf(ELI)}`;

/** Each page, with what to do on it to reach a dialog or a later state. */
const OWN_PAGES = {
  files: ["/files"],
  "files, assigning": [
    "/files",
    (page) =>
      page
        .locator("th label")
        .click()
        .then(() => press(page, "Assign")),
  ],
  agents: ["/agents"],
  "agents, creating a key": ["/agents", (page) => press(page, "Create a key")],
  requests: ["/requests"],
  approvals: ["/approvals"],
  approval: [() => links.approval],
  pick: [() => links.pick],
  consent: [() => links.consent],
  "sign-in": ["/sign-in?error=other_workspace"],
};
const ADMIN_PAGES = {
  overview: ["/admin", (page) => page.getByRole("img", { name: /Calls over time/ }).waitFor()],
  policy: [() => links.rule],
  "policy, reviewing": [() => links.rule, (page) => press(page, "Override Read").then(() => press(page, "Review"))],
  "policy, groups": ["/admin/policy?view=group"],
  "policy, ceilings": ["/admin/policy?agentCeiling=claude", (page) => press(page, "Limit Approved sources")],
  "policy, exceptions": ["/admin/policy?view=user", (page) => press(page, "Add an exception")],
  "admin requests": ["/admin/requests"],
  alerts: ["/admin/alerts"],
  "a file": ["/admin/files?file=markup"],
  keys: ["/admin/keys"],
  history: ["/admin/policy/history"],
  sources: ["/admin/sources"],
  "sources, approving": ["/admin/sources", (page) => press(page, "Approve")],
  "admin agents": ["/admin/agents"],
  people: ["/admin/people"],
  person: [person],
  "person, picks": [`${person}?tab=picks`],
  "person, agents": [`${person}?tab=agents`],
  "person, activity": [`${person}?tab=activity`],
  explain: [`/admin/explain?user=${BO}&file=ledger`],
  audit: ["/admin/audit?tool=drive_read_picked_file"],
  "audit, a row": ["/admin/audit", (page) => row(page, "Not picked").first().click()],
  roles: ["/admin/settings"],
  tokens: ["/admin/settings?tab=tokens"],
  directory: ["/admin/settings?tab=directory"],
  retention: ["/admin/settings?tab=retention"],
};
const PAGES = { ...OWN_PAGES, ...ADMIN_PAGES };

/** A theme changes nothing but colours, so these are the only rules that can tell one from the other. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function accessibilityFaults(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // Only the faults are passed back, because copying all of axe's result out of the page is slow.
  return page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    },
    { resultTypes: ["violations"], ...(runOnly && { runOnly }) },
  );
}

const sizes = new Map();

/** The compressed size of all the scripts that the page has loaded. */
async function scriptBytes(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = [...new Set(urls.filter((url) => url.endsWith(".js")))];
  for (const url of scripts) if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).bytes()).length);
  return scripts.reduce((sum, url) => sum + sizes.get(url), 0);
}

const OUTAGE = { error: { message: "The database is away.", code: -32603, data: { code: "SERVICE_UNAVAILABLE" } } };

/** The page must show that it is loading, say that the server is down, and recover on request. */
async function openDuringOutage(page, path) {
  const held = Promise.withResolvers();
  await page.route(/\/trpc\/(?!session)/, (route) =>
    held.promise.then(() => route.fulfill({ status: 503, json: OUTAGE })),
  );
  try {
    await page.goto(path);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await page.getByRole("main").getByRole("status", { name: "Loading" }).first().waitFor();
    held.resolve();
    await sees(page.getByRole("main"), OUTAGE.error.message);
  } finally {
    held.resolve();
    await page.unrouteAll({ behavior: "wait" });
  }
  await press(page, "Try again");
  await page.getByText(OUTAGE.error.message).waitFor({ state: "detached" });
}

/** Containers that something has pushed wider than themselves, and any markup that was taken for markup. */
const layoutFaults = (page) =>
  page.evaluate(() => [
    ...[...document.querySelectorAll("html, main, .card, .dialog-body, .dialog-head, td")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `overflows: ${element.outerHTML.slice(0, 160)}`),
    ...[...document.querySelectorAll("img[src=x], b, i")].map((element) => `markup: ${element.outerHTML}`),
  ]);

describe.skipIf(skipBrowserTests)("every page, full of awkward names", () => {
  const site = useConsole();
  /** One tab visits all the pages, because opening a tab costs more than loading a page. */
  let tab: Page;

  beforeAll(async () => {
    const { stack } = site;
    await withRole(stack, ELI, "super_admin");
    const eli = await signedIn(stack, ELI);
    await eli.me.agents.createKey.mutate({ name: MARKUP, sees: "all" });
    await eli.me.agents.createKey.mutate({ name: RIGHT_TO_LEFT, sees: "assigned" });
    const { key } = await eli.me.agents.createKey.mutate({ name: UNBROKEN, sees: "assigned" });
    await eli.tokens.create.mutate({ name: UNBROKEN, role: "auditor", days: 7 });
    await eli.clients.register.mutate({
      name: MARKUP,
      redirectUris: [`https://a.example/${UNBROKEN}`],
      confidential: false,
    });
    await eli.sources.label.mutate({ link: "0AFin", label: UNBROKEN });

    const target = { kind: "orgUnit", id: await orgUnitId(stack, `/${UNBROKEN}`) };
    const rule = {
      accessReason: MARKUP,
      blockedLabels: [UNBROKEN],
      sources: ["my-drive", "shared-drive:0AFin"],
      pickDays: 10,
    };
    const edits = Object.entries(rule).map(([key, value]) => ({ kind: "setting", target, key, value }));
    await eli.policy.save.mutate({ baseRevision: 1, edits, note: `${UNBROKEN} ${MARKUP} ${RIGHT_TO_LEFT}` });

    await site.read(ELI, "markup");
    await site.read(BO, "ledger");
    const client = await createOAuthClient(stack, {
      registration: { ...LOCAL_AGENT, client_name: `<b>${"W".repeat(90)}` },
    });
    Object.assign(links, {
      rule: `/admin/policy?orgUnit=${target.id}`,
      consent: client.authorizationUrl(),
      pick: linkIn(await site.call(key, "drive_read_picked_file", { file_id: "unbroken" })),
      approval: linkIn(
        await site.call(ELI, "drive_update_picked_file", { file_id: "rtl", name: UNBROKEN, description: MARKUP }),
      ),
    });
    tab = await site.open(ELI, null, { keep: true, viewport: DESK });
  });

  const pathOf = ([path]) => (typeof path === "function" ? path() : path);

  test.each(Object.keys(PAGES))(
    "%s gets over an outage, is within the script budget, passes axe in light and dark, and keeps its layout",
    async (name) => {
      const page = tab;
      onTestFinished(async () => {
        await page.evaluate(() => localStorage.clear());
        await page.emulateMedia({ colorScheme: "light" });
        await page.setViewportSize(DESK);
      });
      // A name with a comma is a later state of a page that has had its outage already.
      if (name.includes(",") || name === "sign-in") await page.goto(pathOf(PAGES[name]));
      else await openDuringOutage(page, pathOf(PAGES[name]));
      await settled(page);
      await PAGES[name][1]?.(page);
      await settled(page);

      const bytes = await scriptBytes(page);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
      if (name !== "sign-in") expect(await page.locator(".notice[role=alert]").allInnerTexts()).toEqual([]);
      expect(await layoutFaults(page)).toEqual([]);
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await accessibilityFaults(page, COLOUR_RULES)).toEqual([]);
      await page.setViewportSize(PHONE);
      // The chart takes its new width a frame later.
      await eventually(() => layoutFaults(page)).toEqual([]);
      if (name in OWN_PAGES) expect(await accessibilityFaults(page)).toEqual([]);
    },
  );

  test("names are shown letter for letter", async () => {
    const page = await site.open(ELI, "/files");
    for (const name of [MARKUP, RIGHT_TO_LEFT, UNBROKEN]) await sees(page.getByRole("grid"), name);
  });

  test("when Drive is down, picks are still listed and the outage is called an outage", async () => {
    using _ = { [Symbol.dispose]: site.stack.fake.fail({ status: 503 }) };
    const page = await site.open(BO, "/files");
    await sees(row(page, "Vendor MSA"), "Temporarily unavailable");
  });

  test("a session that ends brings up the sign-in page", async () => {
    const page = await site.open(ELI, "/admin/people");
    await settled(page);
    await page.context().clearCookies();
    await returnTo(page);
    await sees(page.getByRole("heading", { level: 1 }), "Sign in");
  });
});
