/** People choose the names of files and agents, so control characters must not reach the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_C}]/gu, " ");

export const figure = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
