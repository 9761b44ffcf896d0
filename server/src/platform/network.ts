import { BlockList, isIP } from "node:net";

// Parsing ranges costs more than the whole decision, and a policy's lists never change.
const compiled = new WeakMap<readonly string[], BlockList>();

const familyOf = (address: string): "ipv4" | "ipv6" => (address.includes(":") ? "ipv6" : "ipv4");

export function inNetworks(ranges: readonly string[], address: string): boolean {
  let list = compiled.get(ranges);
  if (!list) {
    list = new BlockList();
    for (const range of ranges) {
      const [network = "", bits] = range.split("/");
      list.addSubnet(network, Number(bits), familyOf(network));
    }
    compiled.set(ranges, list);
  }
  return isIP(address) !== 0 && list.check(address, familyOf(address));
}
