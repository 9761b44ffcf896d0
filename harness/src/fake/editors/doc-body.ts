import type { docs_v1 } from "googleapis/build/src/apis/docs/v1.js";
import type { Unit } from "./doc-units.ts";

/** A tab's body as the Docs API gives it. A change of style starts a new run of text. */
export function bodyOf(units: Unit[]): docs_v1.Schema$Body {
  let at = 1;
  const next = (): Unit["kind"] | undefined => units[at]?.kind;

  /** Reads one thing, and notes the indexes that it covers. */
  function spanning<Fields>(read: () => Fields): Fields & { startIndex: number; endIndex: number } {
    const startIndex = at;
    return { startIndex, ...read(), endIndex: at };
  }

  /** Reads each part that begins with a unit of this kind. */
  function parts<Fields>(kind: Unit["kind"], read: () => Fields): Fields[] {
    const found: Fields[] = [];
    while (next() === kind) {
      found.push(
        spanning(() => {
          at++;
          return read();
        }),
      );
    }
    return found;
  }

  function element(): docs_v1.Schema$ParagraphElement {
    if (next() === "picture") return { inlineObjectElement: { inlineObjectId: `kix.picture${at++}` } };
    const style = units[at]?.marks.at(-1);
    let content = "";
    do content += units[at++]?.char;
    while (units[at - 1]?.char !== "\n" && next() === "text" && units[at]?.marks.at(-1) === style);
    return { textRun: { content, textStyle: {} } };
  }

  function paragraph(): docs_v1.Schema$StructuralElement {
    const elements = [spanning(element)];
    while (units[at - 1]?.char !== "\n") elements.push(spanning(element));
    return { paragraph: { elements } };
  }

  function table(): docs_v1.Schema$StructuralElement {
    at++;
    const tableRows = parts("row", () => ({ tableCells: parts("cell", () => ({ content: paragraphs() })) }));
    at++;
    return { table: { rows: tableRows.length, columns: tableRows[0]?.tableCells.length, tableRows } };
  }

  function paragraphs(): docs_v1.Schema$StructuralElement[] {
    const found: docs_v1.Schema$StructuralElement[] = [];
    while (next() === "text" || next() === "picture") found.push(spanning(paragraph));
    return found;
  }

  const content: docs_v1.Schema$StructuralElement[][] = [[{ endIndex: 1, sectionBreak: {} }]];
  while (at < units.length) content.push(next() === "table" ? [spanning(table)] : paragraphs());
  return { content: content.flat() };
}
