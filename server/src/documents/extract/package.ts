import { posix } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { MAX_UNPACKED_BYTES } from "../limits.ts";
import { damaged, expandsTooFar } from "./failures.ts";
import { attribute, type Element, findAll, parseXml } from "./xml.ts";

export interface Link {
  id: string;
  /** The last segment of the relationship's type: `slide`, `comments`, `hyperlink`. */
  kind: string;
  /** A part's name, or a URL. */
  target: string;
}

/** The XML parts of a zipped Office or OpenDocument file. Pictures and media are never unpacked. */
export interface Package {
  /** Whether it also holds pictures, media or embedded files. */
  hasMedia: boolean;
  /** Empty when there is no such part. */
  read(name: string): string;
  write(name: string, xml: string): void;
  links(from: string): Link[];
  /** The parsed parts that `from` links to as one of these kinds. */
  linked(from: string, ...kinds: string[]): Element[];
  main(): string;
  zip(): Uint8Array;
}

const WANTED = /(\.xml|\.rels|^mimetype)$/i;
/** Parts that programs add by themselves, and that hold nothing of their own to read. */
const HOUSEKEEPING = /(thumbnail\.\w+|printerSettings\d*\.bin|\.(vml|rdf|odttf|fntdata|ttf)|^layout-cache)$/i;

export function openPackage(bytes: Uint8Array): Package {
  let unpacked = 0;
  let hasMedia = false;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      hasMedia ||= !WANTED.test(name) && !HOUSEKEEPING.test(name) && originalSize > 0;
      if (!WANTED.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw expandsTooFar();
      return true;
    },
  });
  // Part names ignore case.
  const stored = new Map(Object.keys(files).map((name) => [name.toLowerCase().replaceAll("\\", "/"), name]));
  const storedName = (name: string): string => stored.get(name.toLowerCase()) ?? name;

  function read(name: string): string {
    const part = files[storedName(name)];
    return new TextDecoder(part?.[0] === 0xff ? "utf-16le" : part?.[0] === 0xfe ? "utf-16be" : "utf-8").decode(part);
  }

  function links(from: string): Link[] {
    const folder = posix.dirname(from);
    const list = parseXml(read(posix.join(folder, "_rels", `${posix.basename(from)}.rels`)));
    return findAll(list, "Relationship").map((link) => {
      const target = attribute(link, "Target") ?? "";
      return {
        id: attribute(link, "Id") ?? "",
        kind: posix.basename(attribute(link, "Type") ?? ""),
        target: attribute(link, "TargetMode") === "External" ? target : posix.resolve("/", folder, target).slice(1),
      };
    });
  }

  return {
    hasMedia,
    read,
    links,
    write(name, xml) {
      files[storedName(name)] = Buffer.from(xml.replace(/^<\?xml[^>]*>/, ""));
    },
    linked: (from, ...kinds) =>
      links(from)
        .filter((link) => kinds.includes(link.kind))
        .map((link) => parseXml(read(link.target))),
    main() {
      const main = links("").find((link) => link.kind === "officeDocument");
      if (!main) throw damaged();
      return main.target;
    },
    zip: () => zipSync(files, { level: 0 }),
  };
}
