// Loaded into another server with `node --import`, since few have a setting for Google's address.
import http from "node:http";
import https from "node:https";
import { syncBuiltinESMExports } from "node:module";
import { Socket } from "node:net";
import { guardConnect, redirectFetch, redirectRequest } from "./confine.ts";

const fake = new URL(process.env.PICKET_FAKE_GOOGLE_URL ?? "");
const request = redirectRequest(http.request, fake);

Socket.prototype.connect = guardConnect(Socket.prototype.connect, fake);
https.request = request;
https.get = (...args: unknown[]) => request(...args).end();
globalThis.fetch = redirectFetch(fetch, fake);
syncBuiltinESMExports();
