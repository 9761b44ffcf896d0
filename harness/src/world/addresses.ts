export const domainOf = (address: string): string => address.slice(address.lastIndexOf("@") + 1);

/** `ana.silva@example.com` gives `Ana Silva`. */
export function nameFromAddress(address: string): string {
  const words = address.slice(0, address.lastIndexOf("@")).split(/[._-]+/);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(" ");
}
