import { MINUTE_MS } from "@picket/server/platform/time.ts";

export const [ANA, BO, CY, DEE, ELI] = ["ana", "bo", "cy", "dee", "eli"].map((name) => `${name}@example.com`);
export const ZOE = "zoe@example.org";

export const WORLD = {
  domain: "example.com",
  domains: ["example.org"],
  orgUnits: ["/Contractors", "/Research"],
  users: [
    { email: ANA, admin: true },
    { email: BO },
    { email: CY, orgUnit: "/Contractors" },
    { email: DEE, orgUnit: "/Research" },
    { email: ELI },
    { email: ZOE },
  ],
  files: [
    { id: "msa", name: "Vendor MSA", mimeType: "text/plain", text: "Net 30.", owner: BO },
    { id: "plan", name: "Plan", mimeType: "text/plain", text: "Ship it.", owner: ELI },
  ],
  picks: { [BO]: ["msa"], [ELI]: ["plan"] },
  policy: {
    version: 1,
    orgUnits: {
      "/": { service: "on", apiKeys: "on" },
      "/Contractors": { service: "off" },
      "/Research": { access: "sources", accessReason: "Literature reviews" },
    },
  },
};

export const HOUR_MS = 60 * MINUTE_MS;
