// How far a reading agrees with another reader's text for the same file.

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(`[${UNSPACED}]|[[\\p{L}\\p{M}]--[${UNSPACED}]]+`, "gv");
const NUMBER = /(?:(?<![\p{L}\p{N}])-\p{Sc}?)?\d+(?:[.,]\d+)*%?/gu;

/** Leaves out what differs between readers with no change of meaning: case, ligatures, hyphens in words, markup. */
function plain(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\[page \d+\]$|^# slide \d+|\]\([^\s)]*\)|<br>/gm, " ")
    .replace(/[\p{Cf}\\]|~~|\*\*/gu, "")
    .replace(/(?<=\p{L})-\n?(?=\p{L})/gu, "")
    .replaceAll("−", "-");
}

/** The share of `wanted` that `found` has, counting repeats, and what it lacks. */
function recall(wanted, found) {
  const left = new Map();
  for (const item of found) left.set(item, (left.get(item) ?? 0) + 1);
  const missing = wanted.filter((item) => {
    left.set(item, (left.get(item) ?? 0) - 1);
    return left.get(item) < 0;
  });
  return { share: 1 - missing.length / (wanted.length || 1), missing };
}

/** Neighbours among the words and numbers that both texts have, so that a lost word does not count again as disorder. */
function neighbours(text, other) {
  const tokens = (each) => each.match(new RegExp(`${WORD.source}|\\d+`, "gv")) ?? [];
  const shared = new Set(tokens(other));
  const kept = tokens(text).filter((token) => shared.has(token));
  return kept.slice(1).map((token, index) => `${kept[index]} ${token}`);
}

/** `references` are the other reader's texts. The first gives the words and numbers, and the nearest gives the order. */
export function score(text, references) {
  const [ours, ...theirs] = [text, ...references].map(plain);
  const compare = (pattern) => recall(theirs[0].match(pattern) ?? [], ours.match(pattern) ?? []);
  const orders = theirs.map((each) => recall(neighbours(each, ours), neighbours(ours, each)));
  return { words: compare(WORD), numbers: compare(NUMBER), order: orders.sort((a, b) => b.share - a.share)[0] };
}
