/** Which of the 65,536 code units a character class takes. Looking one up is several times quicker than the class. */
export function codeUnits(characterClass: RegExp): Uint8Array {
  return new Uint8Array(0x10000).map((_, code) => Number(characterClass.test(String.fromCharCode(code))));
}

/** A class this simple skips plain text quicker than any loop. */
const NOT_PLAIN = /[\\*~<\u00a0-\uffff]/g;

/** Where in a slice these code units are. None of them may be an ASCII character that `NOT_PLAIN` lacks. */
export function indexesOf(units: Uint8Array, slice: string): number[] {
  const indexes: number[] = [];
  for (NOT_PLAIN.lastIndex = 0; NOT_PLAIN.test(slice); ) {
    let index = NOT_PLAIN.lastIndex - 1;
    do {
      if (units[slice.charCodeAt(index)] === 1) indexes.push(index);
      index += 1;
    } while (index < slice.length && slice.charCodeAt(index) > 127);
    NOT_PLAIN.lastIndex = index;
  }
  return indexes;
}
