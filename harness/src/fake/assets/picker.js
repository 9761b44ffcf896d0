// The inside of the stand-in Picker's frame.
const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const KINDS = [
  [/folder$/, "DIR", "#5f6368"],
  [/shortcut$/, "LNK", "#5f6368"],
  [/spreadsheet|csv/, "XLS", "#137333"],
  [/presentation/, "PPT", "#9a5b00"],
  [/document/, "DOC", "#1a5fd0"],
  [/pdf/, "PDF", "#c5221f"],
  [/image|drawing/, "IMG", "#a50e5e"],
  [/^text/, "TXT", "#3c4043"],
  [/./, "BIN", "#3c4043"],
];

function labelOf({ label, fileIds, enableDrives, ownedByMe, starred }) {
  if (label) return label;
  if (fileIds) return "Requested files";
  if (enableDrives) return "Shared drives";
  if (starred) return "Starred";
  if (ownedByMe === undefined) return "Google Drive";
  return ownedByMe ? "My Drive" : "Shared with me";
}

const opening = new Promise((resolve) => {
  window.addEventListener("message", (event) => event.source === parent && resolve(event));
});
parent.postMessage({ action: "loaded" }, "*");
const { data: settings, origin: opener } = await opening;

const several = settings.features.includes("multiselectEnabled");
const chosen = new Set();
let view = settings.views[0] ?? {};
let trail = [];
let latest;

async function call(action, body) {
  // Google's frame needs its own cookies as well as the token. Without them it tells the person, and not the page.
  if (!navigator.cookieEnabled) throw new Error("Can't access your Google Account. Allow cookies, and try again.");
  const response = await fetch(`/picker/${action}?${new URLSearchParams({ key: settings.developerKey ?? "" })}`, {
    method: "POST",
    headers: { authorization: `Bearer ${settings.oAuthToken}` },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function showError(error) {
  byId("status").textContent = `There was an error: ${error.message}`;
}

function showCount() {
  const tooMany = chosen.size > (settings.maxItems ?? Infinity);
  byId("status").textContent = tooMany ? `Select at most ${settings.maxItems}` : `${chosen.size} selected`;
  byId("select").disabled = chosen.size === 0 || tooMany;
}

function choose(id, checked) {
  if (!several) chosen.clear();
  if (checked) chosen.add(id);
  else chosen.delete(id);
  showCount();
}

const button = (text, onclick, properties) => element("button", { type: "button", onclick, ...properties }, text);

function rowOf(file) {
  const folder = file.type === "folder";
  const [, kind, colour] = KINDS.find(([pattern]) => pattern.test(file.mimeType));
  const icon = element("span", { className: "kind", ariaHidden: "true" }, kind);
  icon.style.background = colour;
  const box = element("input", {
    type: several ? "checkbox" : "radio",
    name: "file",
    ariaLabel: file.name,
    checked: chosen.has(file.id),
    disabled: folder && (file.drive || !view.selectFolderEnabled),
    onchange: () => choose(file.id, box.checked),
  });
  const name =
    folder && !view.fileIds
      ? button(file.name, () => go(view, [...trail, file]), { ariaLabel: `Open ${file.name}` })
      : file.name;
  const edited = file.drive ? "" : new Date(file.lastEditedUtc).toLocaleDateString("en", { dateStyle: "medium" });
  const notes = [file.drive ? "Shared drive" : file.owner, edited].map((text) =>
    element("span", { className: "note" }, text),
  );
  const cells = [box, icon, element("span", { className: "name" }, name), ...notes];
  return element("li", {}, element(folder ? "div" : "label", {}, ...cells));
}

async function list() {
  const asked = call("browse", { ...view, parent: trail.at(-1)?.id ?? view.parent, query: byId("search").value });
  latest = asked;
  const { email, rows, total } = await asked;
  if (latest !== asked) return;
  byId("account").textContent = email;
  byId("rows").replaceChildren(...rows.map(rowOf));
  const more = total > rows.length ? `Search to find the other ${total - rows.length}.` : "";
  if (more || total === 0) byId("rows").append(element("li", { className: "empty" }, more || "No files here."));
  showCount();
}

function go(nextView, nextTrail) {
  [view, trail] = [nextView, nextTrail];
  byId("search").value = view.query ?? "";
  for (const [index, tab] of [...byId("views").children].entries()) tab.ariaPressed = settings.views[index] === view;
  const names = trail.length > 0 ? ["Top", ...trail.map((folder) => folder.name)] : [];
  byId("trail").replaceChildren(...names.map((name, depth) => button(name, () => go(view, trail.slice(0, depth)))));
  // The button that was pressed may have gone with the rows or the trail.
  if (!byId("views").contains(document.activeElement)) byId("search").focus();
  list().catch(showError);
}

const cancel = () => parent.postMessage({ action: "cancel" }, opener);

async function pick() {
  const { docs } = await call("pick", { ids: [...chosen], appId: settings.appId?.toString() });
  parent.postMessage({ action: "picked", docs }, opener);
}

byId("title").textContent = settings.title ?? (several ? "Select files" : "Select a file");
byId("views").append(...settings.views.map((each) => button(labelOf(each), () => go(each, []))));
byId("views").hidden = settings.features.includes("navHidden");
byId("search").addEventListener("input", () => list().catch(showError));
byId("cancel").addEventListener("click", cancel);
byId("select").addEventListener("click", () => pick().catch(showError));
window.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
go(view, []);
