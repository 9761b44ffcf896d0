export const ANA = "ana@example.com";
export const BO = "bo@example.com";
export const CY = "cy@example.com";
export const DEE = "dee@example.com";
export const ELI = "eli@example.com";

export const MARKUP = `<img src=x onerror="document.title='ran'"><b>bold & "quoted"`;
export const RIGHT_TO_LEFT = "تقرير الميزانية השנתי (2).docx";
export const UNBROKEN = "W".repeat(200);

const text = (id, name, rest = {}) => ({ id, name, mimeType: "text/plain", text: "Net 30.", owner: BO, ...rest });

/** Ana is the super admin, Bo and Cy are in Finance, Dee is in Sales, and everything of Eli's has an awkward name. */
export const WORLD = {
  domain: "example.com",
  orgUnits: ["/Finance", "/Finance/Audit", "/Sales", `/${UNBROKEN}`, "/<i>قسم"],
  groups: { "pilot@example.com": [DEE], "legal@example.com": [DEE] },
  users: [
    { email: ANA, name: "Ana Admin", admin: true },
    { email: BO, name: "Bo Berg", orgUnit: "/Finance" },
    { email: CY, name: "Cy Chen", orgUnit: "/Finance/Audit" },
    { email: DEE, name: "Dee Dunn", orgUnit: "/Sales" },
    { email: ELI, name: `${MARKUP} ${"W".repeat(130)}`, orgUnit: `/${UNBROKEN}` },
  ],
  sharedDrives: [{ id: "0AFin", name: "Finance", members: { [BO]: "writer" } }],
  files: [
    text("msa", "Vendor MSA"),
    text("notes", "Meeting notes"),
    text("plan", "Launch plan"),
    text("salaries", "Salary bands", { irm: "readers" }),
    text("contract", "Locked contract", { cse: true }),
    { id: "ledger", name: "Ledger", mimeType: "text/plain", text: "Balanced.", drive: "0AFin" },
    text("pitch", "Pitch", { owner: DEE }),
    text("markup", MARKUP, { owner: ELI }),
    text("rtl", RIGHT_TO_LEFT, { owner: ELI }),
    text("unbroken", UNBROKEN, { owner: ELI }),
  ],
  picks: { [BO]: ["msa", "salaries", "ledger"], [DEE]: ["pitch"], [ELI]: ["markup", "rtl", "unbroken"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", update: "ask", permissions: "ask" } } },
};
