export function escapeCell(text: string): string {
  return /[|\r\n]/.test(text) ? text.replaceAll("|", "\\|").replace(/[\r\n]+/g, "<br>") : text;
}

export function tableRow(cells: string[]): string {
  return `| ${cells.map(escapeCell).join(" | ")} |`;
}

export function tableRule(width: number): string {
  return `|${" --- |".repeat(width)}`;
}
