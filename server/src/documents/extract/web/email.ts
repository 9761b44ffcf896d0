import PostalMime, { type Address, type Email } from "postal-mime";
import { blocks, type Extracted, section } from "../compose.ts";
import { expandsTooFar } from "../failures.ts";
import { htmlText } from "./html.ts";

function addressText({ name, address, group }: Address): string {
  if (group) return `${name}: ${group.map(addressText).join(", ")}`;
  return name && address ? `${name} <${address}>` : name || (address ?? "");
}

function headerLines(email: Email): string {
  const people = (addresses: Address[] | undefined): string | undefined => addresses?.map(addressText).join(", ");
  const headers = {
    From: email.from && addressText(email.from),
    "Reply-To": people(email.replyTo),
    To: people(email.to),
    Cc: people(email.cc),
    Bcc: people(email.bcc),
    // As the sender wrote it, with the sender's time zone.
    Date: email.headers.find(({ key }) => key === "date")?.value,
    Subject: email.subject,
  };
  return Object.entries(headers)
    .flatMap(([name, value]) => (value ? [`${name}: ${value.replace(/\s+/g, " ")}`] : []))
    .join("\n");
}

/** The parser finds the headers only at the very start, and ends a line only at LF. Old Mac programs end lines with CR. */
function asSent(message: Buffer): Buffer {
  const source = message.toString("latin1").replace(/^(?:\xef\xbb\xbf)?[ \t\r\n]*/, "");
  const endsLinesWithCr = /^[^\r\n]*\r+[^\r\n]/.test(source);
  return Buffer.from(endsLinesWithCr ? source.replace(/\r\n?/g, "\r\n") : source, "latin1");
}

/** Undefined for text that is no email. A mail program shows the HTML part where there is one, so that is the one read. */
export async function readEmail(message: Buffer): Promise<Extracted | undefined> {
  const email = await PostalMime.parse(asSent(message)).catch((error: { code?: string }) => {
    throw error.code?.startsWith("EMAX") ? expandsTooFar() : error;
  });
  if (!email.headers.some(({ key }) => /^(from|to|subject|mime-version|content-type)$/.test(key))) return undefined;
  const body = email.html ? htmlText(email.html) : { text: email.text ?? "", notes: [] };
  const attachments = email.attachments.map(
    ({ filename, mimeType }, index) => `${filename ?? `Unnamed part ${index + 1}`} (${mimeType})`,
  );
  const missing =
    attachments.length > 0 ? [`Attachments are named, but their content is not shown (${attachments.length}).`] : [];
  return {
    text: blocks(headerLines(email), body.text, section("Attachments:", attachments)),
    notes: [...body.notes, ...missing],
    uninspected: { parts: attachments.length > 0 || body.notes.length > 0, pages: [] },
  };
}
