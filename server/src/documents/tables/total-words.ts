const WORDS =
  "(?:grand |sub[- ]?)?totals?|sum|summe|gesamt(?:summe|betrag|ergebnis)?|zwischensumme|insgesamt|sous-total|" +
  "total général|total general|totale|totaal|subtotaal|somme|suma|soma|summa|razem|celkem|toplam|итого|всего|" +
  "合計|合计|总计|總計|総計|小計|小计|합계|총계|소계|المجموع";
const ONLY_TOTAL = new RegExp(String.raw`^\W*(?:${WORDS})(?: ?\(.*\))?[\s:：*=]*$`, "iu");
const MENTIONS_TOTAL = new RegExp(String.raw`^\W*(?:${WORDS})[\s:：]|\s(?:${WORDS})[\s:：*]*$`, "iu");

/** `Total`, `Grand total:` or `Summe (EUR)`. */
export const isTotalLabel = (text: string): boolean => ONLY_TOTAL.test(text);

/** `North total`, but also `Total Energies`. */
export const mentionsTotal = (text: string): boolean => MENTIONS_TOTAL.test(text);
