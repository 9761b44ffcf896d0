import { posix } from "node:path";
import { unzipSync } from "fflate";
import { MAX_UNPACKED_BYTES, MB } from "../limits.ts";
import { damaged, expandsTooFar } from "./failures.ts";
import { attribute, type Element, findAll, parseXml } from "./xml.ts";

export interface Link {
  id: string;
  /** The last segment of the relationship's type: `slide`, `comments`, `hyperlink`. */
  kind: string;
  /** A part's name, or a URL. */
  target: string;
  external: boolean;
}

/** The XML parts of a zipped Office or OpenDocument file. Pictures and media are never unpacked. */
export interface Package {
  /** Whether it also holds pictures, media or embedded files. */
  hasMedia: boolean;
  /** Of all its parts. */
  names: string[];
  /** Empty when there is no such part. */
  read(name: string): string;
  /** Parsed once and kept. */
  tree(name: string): Element;
  /** Any part, XML or not. */
  bytes(name: string): Uint8Array;
  links(from: string): Link[];
  /** Where the link with this id leads. Empty when there is none. */
  target(from: string, id: string | undefined): string;
  /** The addresses outside the file that a part links to, by id. */
  urls(from: string): Map<string | undefined, string>;
  /** The parsed parts that `from` links to as one of these kinds. */
  linked(from: string, ...kinds: string[]): Element[];
  main(): string;
}

const WANTED = /(\.xml|\.rels|^mimetype)$/i;
/** Parts that programs add by themselves, and that hold nothing of their own to read. */
const HOUSEKEEPING = /(thumbnail\.\w+|printerSettings\d*\.bin|\.(vml|rdf|odttf|fntdata|ttf)|^layout-cache)$/i;

/** A larger part is unpacked only when it is read, so that its bytes are not kept beside its text. */
const LARGE_PART_BYTES = 8 * MB;

function remembered<Value>(make: (name: string) => Value): (name: string) => Value {
  const made = new Map<string, Value>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as Value);
}

export function openPackage(bytes: Uint8Array): Package {
  // Part names ignore case.
  const keyOf = (name: string): string => name.toLowerCase().replaceAll("\\", "/");
  const entries = new Map<string, { name: string; originalSize: number }>();
  let unpacked = 0;
  function reserve(size: number): void {
    unpacked += size;
    if (unpacked > MAX_UNPACKED_BYTES) throw expandsTooFar();
  }
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      entries.set(keyOf(name), { name, originalSize });
      if (WANTED.test(name)) reserve(originalSize);
      return WANTED.test(name) && originalSize <= LARGE_PART_BYTES;
    },
  });
  const hasMedia = [...entries.values()].some(
    ({ name, originalSize }) => originalSize > 0 && !WANTED.test(name) && !HOUSEKEEPING.test(name),
  );

  function bytesOf(wanted: string): Uint8Array {
    const entry = entries.get(keyOf(wanted));
    if (!entry) return new Uint8Array();
    const { name, originalSize } = entry;
    if (!WANTED.test(name)) reserve(originalSize);
    return files[name] ?? unzipSync(bytes, { filter: (each) => each.name === name })[name] ?? new Uint8Array();
  }

  function read(name: string): string {
    const part = WANTED.test(name) ? bytesOf(name) : undefined;
    return new TextDecoder(part?.[0] === 0xff ? "utf-16le" : part?.[0] === 0xfe ? "utf-16be" : "utf-8").decode(part);
  }

  const tree = remembered((name) => parseXml(read(name)));

  const links = remembered((from): Link[] => {
    const folder = posix.dirname(from);
    const list = tree(posix.join(folder, "_rels", `${posix.basename(from)}.rels`));
    return findAll(list, "Relationship").map((link) => {
      const target = attribute(link, "Target") ?? "";
      const external = attribute(link, "TargetMode") === "External";
      return {
        id: attribute(link, "Id") ?? "",
        kind: posix.basename(attribute(link, "Type") ?? ""),
        target: external ? target : posix.resolve("/", folder, target).slice(1),
        external,
      };
    });
  });

  return {
    hasMedia,
    names: [...entries.keys()],
    read,
    tree,
    links,
    bytes: bytesOf,
    target: (from, id) => links(from).find((link) => link.id === id)?.target ?? "",
    urls: remembered(
      (from) => new Map(links(from).flatMap(({ id, target, external }) => (external ? [[id, target]] : []))),
    ),
    linked: (from, ...kinds) =>
      links(from)
        .filter((link) => kinds.includes(link.kind))
        .map((link) => tree(link.target)),
    main() {
      const main = links("").find((link) => link.kind === "officeDocument");
      if (!main) throw damaged();
      return main.target;
    },
  };
}
