import { checkbox, PAGE_NUMBER, type Run, run, standIn } from "../markup/inline.ts";
import type { Look } from "../markup/look.ts";
import { attribute, child, childrenOf, type Element, textOf } from "../xml.ts";
import { settingOf, switchOf } from "./docx-styles.ts";

/** A field that has begun. Its code comes first and is not shown; its result follows, and may span paragraphs. */
export interface Field {
  code: string;
  inResult: boolean;
  link?: string | undefined;
  /** Whether its result has been given already, or is of no use. */
  done: boolean;
}

/** The address that a field's code links to, if it leads out of the document. */
export function addressIn(code: string): string | undefined {
  const address = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]+))/i.exec(code);
  const fragment = /\\l\s+"([^"]+)"/.exec(code)?.[1];
  return address ? `${address[1] ?? address[2]}${fragment ? `#${fragment}` : ""}` : undefined;
}

/** An old-style checkbox or drop-down keeps its answer in its settings, and not as text. */
function formAnswer(form: Element | undefined, look: Look): Run[] {
  const [box, list] = [child(form, "checkBox"), child(form, "ddList")];
  if (box) return [checkbox(switchOf(box, "checked") ?? switchOf(box, "default") ?? false, look)];
  const entry = childrenOf(list, "listEntry")[Number(settingOf(list, "result") ?? settingOf(list, "default") ?? 0)];
  return entry ? [run(attribute(entry, "val") ?? "", look)] : [];
}

/** Follows a `fldChar` or a piece of a field's code, and gives what it shows. */
export function followField(open: Field[], element: Element, look: Look): Run[] {
  const field = open.at(-1);
  const step = attribute(element, "fldCharType");
  if (step === "begin") {
    const answer = formAnswer(child(element, "ffData"), look);
    open.push({ code: "", inResult: false, done: answer.length > 0 });
    return answer;
  }
  if (!field) return [];
  if (step === "separate") Object.assign(field, { inResult: true, link: addressIn(field.code) });
  else if (step === "end") open.pop();
  else field.code += textOf(element);
  // A page's number is saved as that of whichever page was laid out last.
  if (step === "separate" && /^\s*PAGE\b/.test(field.code)) {
    field.done = true;
    return [standIn(PAGE_NUMBER, look)];
  }
  if (step !== "end" || field.inResult) return [];
  // These two have no result, and show a part of their code.
  const symbol = /^\s*SYMBOL\s+(\w+)(?:.*\\f\s+"([^"]+)")?/.exec(field.code);
  if (symbol) return [run(String.fromCharCode(Number(symbol[1])), { ...look, font: symbol[2] ?? look.font })];
  return [run(/^\s*MACROBUTTON\s+\S+\s(.*)/s.exec(field.code)?.[1] ?? "", look)];
}
