// The server can do nothing else while it takes in one message from an extractor, and a large workbook makes over
// 100 MB. So whatever is long is sent ahead in pieces, between which other calls are served.

export interface Piece {
  /** The keys that lead to where it belongs. */
  path: string[];
  piece: string | unknown[] | ArrayBufferView;
}

type Holder = Record<string, unknown>;

const PIECE_BYTES = 2 ** 21;
const PIECE_ITEMS = 10_000;

/** Takes what is long out of a value, and gives it in pieces. */
export function takePieces(value: object, above: string[] = []): Piece[] {
  const holder = value as Holder;
  return Object.entries(holder).flatMap(([key, member]): Piece[] => {
    const path = [...above, key];
    if (ArrayBuffer.isView(member)) {
      if (member.byteLength <= PIECE_BYTES) return [];
      holder[key] = undefined;
      return [{ path, piece: member }];
    }
    const size = typeof member === "string" ? PIECE_BYTES : PIECE_ITEMS;
    if ((typeof member === "string" || Array.isArray(member)) && member.length > size) {
      holder[key] = member.slice(0, 0);
      const count = Math.ceil(member.length / size);
      return Array.from({ length: count }, (_, n) => ({ path, piece: member.slice(n * size, (n + 1) * size) }));
    }
    return typeof member === "object" && member !== null ? takePieces(member, path) : [];
  });
}

export function putPieces<Value extends object>(value: Value, pieces: Piece[]): Value {
  for (const { path, piece } of pieces) {
    const holder = path.slice(0, -1).reduce((parent, key) => parent[key] as Holder, value as Holder);
    const key = path.at(-1) ?? "";
    if (Array.isArray(piece)) (holder[key] as unknown[]).push(...piece);
    else holder[key] = typeof piece === "string" ? holder[key] + piece : piece;
  }
  return value;
}
