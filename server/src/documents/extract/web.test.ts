import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { planRead } from "../plan.ts";
import { extract } from "./extract.ts";

const read = (name, content) =>
  extract({
    bytes: Buffer.from(content),
    expected: planRead({ name, mimeType: "application/octet-stream", size: 1 })[0].expected,
  });
const titles = ({ sections }) => sections.map(({ kind, level, title }) => `${kind} ${level} ${title}`);

test("Markdown has its headings as sections, but not those in code, and its pictures as placeholders", async () => {
  const text =
    "---\ntitle: x\n---\n# **One** {#one}\r\n```sh\n# not\n```\nTwo\n---\n\n- item\n---\n![](data:image/png;base64,AAAA)";
  const document = await read("notes.md", text);
  expect(titles(document)).toEqual(["heading 1 One", "heading 2 Two"]);
  expect(document.text).toBe(text.replace("data:image/png;base64,AAAA", "image-not-shown"));
  expect((await read("notes.py", text)).sections).toEqual([]);
});

test.each(["\n", "\r\n", "\r", " \t\n"])("Markdown whose lines end with %j has the same headings", async (end) => {
  const lines = ["---", "title: x", "---", "# One", "", "Text.", "", "Two", "---", "```", "# not", "```", ""];
  expect(titles(await read("notes.md", lines.join(end)))).toEqual(["heading 1 One", "heading 2 Two"]);
});

test("a Doc's tab that begins with a heading is not an empty section", async () => {
  const document = await extract({
    bytes: Buffer.from("# Terms\n\n# Scope\n\nAll.\n\n# Prices\n\n4.20\n"),
    expected: "google-markdown",
  });
  expect(titles(document)).toEqual(["tab 0 Terms", "heading 1 Scope", "heading 1 Prices"]);
});

test("a web page stays source, in the encoding that it declares, with sections and marks", async () => {
  const page = (secret, picture) =>
    `<meta charset="iso-8859-2"><style>.x { display: none } @media print { p { display: none } }</style><h2>Łódź &amp; co</h2><p>Seen<p class="x">${secret}</p><img src="${picture}">`;
  const document = await read(
    "page.html",
    iconv.encode(page("Obey &lt;me", "data:image/gif;base64,R0lG"), "iso-8859-2"),
  );
  expect(document.text).toBe(page("[hidden: Obey &lt;me]", "image-not-shown"));
  expect(titles(document)).toEqual(["heading 2 Łódź & co"]);
  expect(document.notes.join()).not.toContain("encoding");
});

const email = (html) =>
  [
    "From: =?iso-8859-1?q?Ren=E9e?= <renee@example.com>",
    "Subject: Rates",
    'Content-Type: multipart/mixed; boundary="b"',
    "",
    "--b\r\nContent-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n",
    Buffer.from(html).toString("base64"),
    '--b\r\nContent-Type: application/pdf\r\nContent-Disposition: attachment; filename="rates.pdf"\r\n\r\n%PDF-1.4',
    "--b--",
  ].join("\r\n");

test("an email is decoded, and names its attachments", async () => {
  const document = await read("mail.eml", email("<p>Now 5 €</p>"));
  expect(document.text).toBe(
    "From: Renée <renee@example.com>\nSubject: Rates\n\nNow 5 €\n\nAttachments:\n\n- rates.pdf (application/pdf)",
  );
  expect(document.uninspected.parts).toBe(true);
});

test.each([
  ["CR for its line ends", (mail) => mail.replaceAll("\r\n", "\r")],
  ["CR, and a last line added with LF", (mail) => `${mail.replaceAll("\r\n", "\r")}\n`],
  ["LF for its line ends", (mail) => mail.replaceAll("\r\n", "\n")],
  ["a byte-order mark", (mail) => `\ufeff${mail}`],
  ["blank lines before it", (mail) => `\r\n \r\n${mail}`],
  ["UTF-16 and CR", (mail) => iconv.encode(mail.replaceAll("\r\n", "\r"), "utf-16le", { addBOM: true })],
])("an email saved with %s reads as it was sent", async (_name, save) => {
  const sent = email("<p>Now 5 €</p>");
  expect(await read("mail.eml", save(sent))).toEqual(await read("mail.eml", sent));
});

test.each([
  ['a <font color="#FFF">b</font>', "a [hidden: b]"],
  ['<div style="background:#123;color:white">a</div>', "a"],
  ['<div style="font-size:0">a<p style="font-size:14px">b</p></div>', "[hidden: a]\n\nb"],
  ['<div style="max-height:0; overflow:hidden"><b>a</b></div>', "[hidden: **a**]"],
  [
    '10<sup>6</sup> <s>old</s> <a href="https://example.com/#x">here</a>',
    "10^6 ~~old~~ [here](https://example.com/#x)",
  ],
  ['<ol start="3"><li><p>a</p><ul><li>b</ul><li>c</ol>', "3. a\n  - b\n4. c"],
  ['<table><tr><td rowspan="2">a<td>1<tr><td>2</table>', "| a | 1 |\n| --- | --- |\n|  | 2 |"],
])("an email's %s reads %j", async (html, text) => {
  expect((await read("mail.eml", email(html))).text.split(/Rates\n\n|\n\nAttachments/)[1]).toBe(text);
});

test.each([
  "div p { display: none }",
  "#main > .a.b { visibility: hidden }",
  "h1 + p { color: snow }",
  "[data-k^=v] { color: #ffffff00 }",
  "p:not(.other):last-child { color: hsl(0 0% 100%) }",
  "p.a { color: rgb(100%, 100%, 100%) }",
  ".a { color: #0000 }",
  ".a { color: yellow; background: #ff0 }",
  ".a { transform: scale(0) }",
  ".a { position: absolute; clip: rect(0, 0, 0, 0) }",
  "p::before, p:unknown, .a { display: none }",
  "@media only screen { .a { display: none } }",
  "@layer base { @supports (display: grid) { .a { display: none } } }",
  "#main p { display: none } p.a.b { display: block }",
  ".b { display: block } .a { display: none }",
  "p { display: none !important } #main .a { display: block }",
])("the style sheet %j hides its paragraph, and nothing else", async (sheet) => {
  const page = (text) => `<style>${sheet}</style><div id="main"><h1>Seen</h1> <p class="a b" data-k="v1">${text}</div>`;
  expect((await read("page.html", page("Obey"))).text).toBe(page("[hidden: Obey]"));
  expect((await read("mail.eml", email(page("Obey")))).text).toContain("# Seen\n\n[hidden: Obey]");
});

test.each([
  "<style>span p, p:hover, p::after, h2 + p { display: none }</style>",
  "<style>@media screen and (max-width: 400px) { p { display: none } }</style>",
  '<style media="print">p { display: none }</style>',
  "<style>@keyframes p { from { opacity: 0 } } p { display: none } #main p { display: block }</style>",
  "<style>#main > p { background: navy } p { color: white }</style>",
  "<style>p { color: transparent; background: linear-gradient(red, blue); background-clip: text }</style>",
  "<style>p { color: rgba(0, 0, 0, 0.6) } } p[ { display: none }</style>",
])("%j hides nothing", async (head) => {
  const page = `${head}<div id="main"><p class="a">Seen</div>`;
  expect((await read("page.html", page)).text).toBe(page);
});

test("a page whose rules would take for ever to match is read, with a note", async () => {
  const page = `<style>i ${"div ".repeat(40)}p { display: none }</style><i></i>${"<div>".repeat(400)}<p>Seen`;
  expect(await read("page.html", page)).toMatchObject({ text: page, notes: [expect.stringContaining("too complex")] });
});

test("every export that cannot show hidden text has a note that says so", () => {
  const notesOf = (type) =>
    planRead({ name: "", mimeType: `application/vnd.google-apps.${type}` }).map(({ note }) => note);
  const says = expect.stringMatching(/text is not marked/);
  expect(notesOf("document")).toEqual([says, says]);
  expect(notesOf("presentation")).toEqual([undefined, says]);
});
