import { BLACK, type Look, MIXED, type Paint, paintOf, shaded, WHITE } from "../markup/look.ts";
import type { Package } from "../package.ts";
import { builtInFormat } from "../sheets/number-format.ts";
import { attribute, byAttribute, child, childrenOf, type Element, numberAttribute } from "../xml.ts";
import { settingOf, switchOf } from "./docx-styles.ts";
import { readTheme, type Theme } from "./theme.ts";

export interface CellStyle {
  /** Its number format. */
  code: string;
  look: Look;
}

export interface WorkbookStyles {
  theme: Theme;
  cells: CellStyle[];
  /** What conditional formatting can apply. */
  conditional: CellStyle[];
  /** The look of a cell's font, or of a run within a cell. */
  fontLook(font: Element | undefined): Look;
}

const THEME_ORDER = ["lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6"];
/** The places of black and white in the usual palette. */
const PALETTE: Record<string, Paint> = { 0: BLACK, 1: WHITE, 8: BLACK, 9: WHITE, 64: BLACK, 65: WHITE };

export function readWorkbookStyles(parts: Package): WorkbookStyles {
  const sheet = child(parts.linked(parts.main(), "styles")[0], "styleSheet");
  const theme = readTheme(parts.linked(parts.main(), "theme")[0]);
  const palette = childrenOf(child(sheet, "colors", "indexedColors")).map((color) => paintOf(attribute(color, "rgb")));

  function colorOf(color: Element | undefined): Paint | undefined {
    const [index, themed, tint = 0] = ["indexed", "theme", "tint"].map((name) => numberAttribute(color, name));
    const listed = index === undefined ? undefined : (palette[index] ?? PALETTE[index] ?? MIXED);
    const base =
      themed === undefined
        ? (paintOf(attribute(color, "rgb")) ?? listed)
        : (theme.get(THEME_ORDER[themed] ?? "") ?? MIXED);
    return base && shaded(base, 1 - Math.abs(tint), Math.max(0, tint));
  }

  function fontLook(font: Element | undefined): Look {
    const alignment = settingOf(font, "vertAlign");
    return {
      struck: switchOf(font, "strike") ?? false,
      script: alignment === "superscript" ? "raised" : alignment === "subscript" ? "lowered" : "level",
      font: settingOf(font, "name") ?? settingOf(font, "rFont"),
      size: numberAttribute(child(font, "sz"), "val"),
      color: colorOf(child(font, "color")),
    };
  }

  function fillOf(fill: Element | undefined): Paint {
    const pattern = attribute(child(fill, "patternFill"), "patternType") ?? "none";
    if (pattern === "solid") return colorOf(child(fill, "patternFill", "fgColor")) ?? BLACK;
    return pattern === "none" && !child(fill, "gradientFill") ? WHITE : MIXED;
  }

  const custom = byAttribute(childrenOf(child(sheet, "numFmts")), "numFmtId");
  const [fonts = [], fills = []] = ["fonts", "fills"].map((list) => childrenOf(child(sheet, list)));
  const cells = childrenOf(child(sheet, "cellXfs"), "xf").map((style) => {
    const id = attribute(style, "numFmtId");
    const font = fontLook(fonts[numberAttribute(style, "fontId") ?? 0]);
    return {
      code: attribute(custom.get(id), "formatCode") ?? builtInFormat(Number(id ?? 0)),
      look: { ...font, background: fillOf(fills[numberAttribute(style, "fillId") ?? 0]), color: font.color ?? BLACK },
    };
  });
  const conditional = childrenOf(child(sheet, "dxfs")).map((style) => ({
    code: attribute(child(style, "numFmt"), "formatCode") ?? "",
    look: {
      ...fontLook(child(style, "font")),
      background: child(style, "fill") && (colorOf(child(style, "fill", "patternFill", "bgColor")) ?? MIXED),
    },
  }));
  return { theme, cells, conditional, fontLook };
}
