import { once } from "node:events";
import { createServer } from "node:http";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { disconnect } from "@picket/server/records/connections/disconnect.ts";
import { expect, test } from "vitest";
import { launchBrowser, openPage, skipBrowserTests } from "../support/browser.ts";
import { readResult } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";
import { BO, WORLD } from "./world.ts";

/** What an agent gives the SDK: somewhere to keep what it learns, and a browser. */
function authProviderFor(redirectUrl, page) {
  const saved = {};
  const keep = (name) => (value) => {
    saved[name] = value;
  };
  return {
    redirectUrl,
    clientMetadata: { client_name: "Desk agent", redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    clientInformation: () => saved.client,
    saveClientInformation: keep("client"),
    tokens: () => saved.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: (url) => page.goto(url.href),
  };
}

test.skipIf(skipBrowserTests)(
  "from the MCP URL alone to a read, an unpick and a refusal",
  { timeout: 240_000 },
  async () => {
    await using stack = await startTestStack({ ...WORLD, picks: {} });
    await disconnect(stack.services, { userId: stack.fake.connect(BO).sub });
    await using listener = createServer((_, response) => response.setHeader("connection", "close").end("Connected."));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    await using browser = await launchBrowser();
    const { page, problems } = await openPage(browser);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const chooseBo = () => page.getByRole("button", { name: BO }).click();

    const redirectUrl = `http://127.0.0.1:${listener.address().port}/callback`;
    const authProvider = authProviderFor(redirectUrl, page);
    const newTransport = () => new StreamableHTTPClientTransport(new URL(stack.mcpUrl), { authProvider });
    const newClient = () => new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
    const transport = newTransport();
    await expect(newClient().connect(transport)).rejects.toThrow(UnauthorizedError);

    await chooseBo();
    await page.getByRole("heading", { name: "Let Desk agent use your Drive files?" }).waitFor();
    await page.getByText("Only files that I assign to it").click();
    await press("Allow");

    await page.getByRole("link", { name: "Connect Drive" }).click();
    await page.getByRole("checkbox").uncheck();
    await chooseBo();
    await page.getByText(/unticked/).waitFor();
    await page.getByRole("link", { name: "Connect Drive" }).click();
    await chooseBo();

    await press("Pick files");
    const picker = page.frameLocator(".picker-dialog iframe");
    await picker.getByRole("checkbox", { name: "Vendor MSA" }).check();
    await picker.getByRole("button", { name: /^Select/ }).click();
    await press("Finish");
    await page.waitForURL(`${redirectUrl}?*`);
    await transport.finishAuth(new URL(page.url()).searchParams);

    const client = newClient();
    await using _ = { [Symbol.asyncDispose]: () => client.close() };
    await client.connect(newTransport());
    const call = async (name, args = {}) => readResult(await client.callTool({ name, arguments: args }));
    const { files, manage_url } = (await call("drive_list_picked_files")).json;
    expect(files).toMatchObject([{ name: "Vendor MSA" }]);
    const read = () => call("drive_read_picked_file", { file_id: files[0].file_id });
    expect((await read()).text).toBe("Net 30.");

    await page.goto(manage_url);
    await press("Actions for Vendor MSA");
    await page.getByRole("menuitem", { name: "Remove…" }).click();
    await press("Remove");
    await page.getByText("1 pick removed").waitFor();
    expect((await read()).outcome).toBe("not_picked");
    expect(problems).toEqual([]);
  },
);
