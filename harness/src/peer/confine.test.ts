import { describe, expect, it, vi } from "vitest";
import { guardConnect, redirectFetch, redirectRequest } from "./confine.ts";

// Every socket, request and fetch here is a stub: nothing is connected to.
const fake = new URL("http://127.0.0.1:4100");

describe("the socket guard", () => {
  it.each([
    [[{ host: "127.0.0.1", port: 4100 }]],
    [[[{ host: "127.0.0.1", port: "4100" }, null]]],
    [[4100, "127.0.0.1"]],
  ])("lets %j through", (args) => {
    const connect = vi.fn();
    const socket = { connect: guardConnect(connect, fake) };
    socket.connect(...args);
    expect(connect).toHaveBeenCalledWith(...args);
    expect(connect.mock.contexts).toEqual([socket]);
  });

  it.each([
    [[{ host: "elsewhere.invalid", port: 4100 }]],
    [[[{ host: "127.0.0.1", port: 4101 }, null]]],
    [[{ host: "127.0.0.1", port: 4100, path: "stub.sock" }]],
    [["stub.sock"]],
    [[4100]],
  ])("refuses %j", (args) => {
    const connect = vi.fn();
    expect(() => guardConnect(connect, fake)(...args)).toThrow("only the fake Google");
    expect(connect).not.toHaveBeenCalled();
  });
});

it("sends requests for Google's APIs to the fake, and refuses the rest", () => {
  const plain = vi.fn();
  const request = redirectRequest(plain, fake);
  request("https://www.googleapis.com/drive/v3/files?q=a", { method: "POST" });
  expect(plain.mock.calls[0][0]).toMatchObject({
    protocol: "http:",
    hostname: "127.0.0.1",
    port: "4100",
    path: "/drive/v3/files?q=a",
    method: "POST",
  });
  expect(() => request({ hostname: "googleapis.com.invalid" })).toThrow("only the fake Google");
  expect(plain).toHaveBeenCalledOnce();
});

it("sends a fetch for Google's APIs to the fake", async () => {
  const send = vi.fn();
  await redirectFetch(send, fake)("https://www.googleapis.com/drive/v3/about?fields=user");
  expect(send.mock.calls[0][0].url).toBe("http://127.0.0.1:4100/drive/v3/about?fields=user");
});
