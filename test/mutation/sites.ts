import { stripTypeScriptTypes } from "node:module";
import { type AnyNode, type IfStatement, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";

/** A place where the code decides something, and the ways to break it. */
export interface Site {
  /** Its file and its source text, so that it outlives edits elsewhere in the file. */
  id: string;
  line: number;
  /** What it yields once disabled. */
  disabled: boolean;
  invertible: boolean;
}

const REFUSES =
  /^(await )?(throw |check\w*\(|require\w+\(|countFile\(|countWithRow\(|write\.before|(call\.)?signal\.throwIfAborted)/;

/**
 * Wraps each site in a call of `globalThis.picketMutate(id, value)`. In the decision a site is a check, or a part of
 * one. In the gate it is any `if`, and any statement that is there to refuse. In a tool it is such a statement, or an
 * `if` that leads straight to one.
 */
export function instrument(file: string, source: string): { code: string; sites: Site[] } {
  // Types turn into spaces, so every position holds for the source too.
  const plain = stripTypeScriptTypes(source);
  const code = new MagicString(plain);
  const sites: Site[] = [];
  const textOf = ({ start, end }: AnyNode) => plain.slice(start, end).replace(/\s+/g, " ");

  function add(node: AnyNode, label: string, site: Pick<Site, "disabled" | "invertible">) {
    let id = `${file}: ${label}`;
    while (sites.some((other) => other.id === id)) id += " (again)";
    sites.push({ id, line: node.loc?.start.line ?? 0, ...site });
    return `globalThis.picketMutate(${JSON.stringify(id)}, `;
  }
  const wrap = (node: AnyNode, before: string, after: string) =>
    code.prependRight(node.start, before).appendLeft(node.end, after);

  /** `if (fine) return; throw …` is disabled by making it true. */
  function refusalFollows(node: IfStatement, parent: AnyNode) {
    const next = parent.type === "BlockStatement" && parent.body[parent.body.indexOf(node) + 1];
    const refuses = next && (REFUSES.test(textOf(next)) || parent.body.at(-1)?.type === "ThrowStatement");
    return Boolean(refuses) && node.consequent.type === "ReturnStatement";
  }

  function inGate(node: AnyNode, parent: AnyNode) {
    if (node.type === "IfStatement")
      wrap(
        node.test,
        add(node, `if (${textOf(node.test)})`, { disabled: refusalFollows(node, parent), invertible: true }),
        ")",
      );
    else if (node.type === "ExpressionStatement" && REFUSES.test(textOf(node)) && parent.type !== "IfStatement")
      wrap(
        node.expression,
        `${add(node, textOf(node.expression), { disabled: false, invertible: false })}true) && `,
        "",
      );
  }

  function inTool(node: AnyNode, parent: AnyNode) {
    if (node.type !== "IfStatement" || REFUSES.test(textOf(node.consequent))) inGate(node, parent);
  }

  function inDecision(node: AnyNode, parent: AnyNode, ancestors: AnyNode[]) {
    const table = ancestors.at(-3);
    if (node.type === "Property" && table?.type === "VariableDeclarator" && textOf(table.id) === "CHECKS") {
      const mutate = add(node, textOf(node.key), { disabled: true, invertible: true });
      wrap(
        node.value,
        `((check) => (...args) => { const passed = check(...args); return passed === null ? null : ${mutate}passed); })(`,
        ")",
      );
    }
    // Each demand that a check joins to others with && is dropped by itself.
    const isAnd = (some: AnyNode) => some.type === "LogicalExpression" && some.operator === "&&";
    const returned = ancestors.some((some) => some.type === "Property" || some.type === "ReturnStatement");
    if (isAnd(parent) && !isAnd(node) && node.type !== "Identifier" && returned)
      wrap(node, add(node, textOf(node), { disabled: true, invertible: false }), ")");
  }

  const visit = file.startsWith("gate/") ? inGate : file.startsWith("agent/") ? inTool : inDecision;
  fullAncestor(parse(plain, { ecmaVersion: "latest", sourceType: "module", locations: true }), (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    if (parent) visit(node, parent, ancestors);
  });
  return { code: code.toString(), sites };
}
